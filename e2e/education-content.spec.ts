import { readFile } from "node:fs/promises";
import path from "node:path";
import { check, sampleWith } from "./support/content";
import { labsite } from "./support/labsite";
import { expect, test } from "./support/test";

const CLEAN = `name: Tűzfalak
type: msc
semester: fall
lecturers: [halmai]
schedule:
  lecture: [{ time: Monday 08:15-10:00, place: "007" }]
timetable:
  - { date: "2027-02-08", topic: Első, lecturer: [halmai], guest: [Kovács Éva], exam: true }
homeworks:
  - { name: HF, deadlines: [2027-03-01 23:59] }
`;

const AS_SAVED = `\uFEFFname: Tűzfalak
type: MSc
semester: Fall
lecturers: halmai
schedule:
  lecture: { time: hétfő 8.15 – 10.00, place: 007 }
timetable: { date: 2027. 2. 8., topic: Első, lecturer: halmai, guest: Kovács Éva, exam: igen }
homeworks: { name: HF, deadlines: 2027.03.01. 23:59 }
`
  .normalize("NFD")
  .replaceAll("\n", "\r\n");

test("a course as people save it equals a clean one, and can be archived", async ({ request, ownSite }) => {
  const content = await sampleWith({
    "education/courses/CLEAN000.yaml": CLEAN,
    "education/courses/SAVED000.yml": AS_SAVED,
  });
  expect((await labsite(["archive", "SAVED000", "2026-27-1", "--content", content])).code).toBe(0);
  expect(await readFile(path.join(content, "education/courses/SAVED000.yml"), "utf8")).toContain(AS_SAVED);

  const site = await ownSite({ content, env: { TZ: "Pacific/Kiritimati" } });
  const course = async (id) => (await request.get(`${site.url}/v1/data/education/${id}`)).json();
  const clean = await course("CLEAN000");
  expect(clean).toMatchObject({
    schedule: { lecture: [{ time: "Hétfő 08:15–10:00", place: "007" }] },
    timetable: [{ date: "2027.02.08.", lecturer: ["halmai", "Kovács Éva"], exam: true }],
  });
  expect(clean.lecturers).toEqual([{ name: "Dr. Halmai Noémi", url: "/member/halmai" }]);
  const url = "/education/archive/2026-27-1/SAVED000";
  expect(await course("archive/2026-27-1/SAVED000")).toEqual({ ...clean, code: "SAVED000", url });
  expect((await course("SAVED000")).previous_years).toEqual([`<a href="${url}">2026/27/1</a>`]);
});

test("check names each fault of a course with its line, and lets a guest be", async () => {
  const content = await sampleWith({
    "education/courses/short.yaml": CLEAN,
    "education/courses/FAULTS00.yaml": `name: x
type: msc
semester: fall
timetable:
  - { date: 03/04/2027, topic: x }
  - { date: later, topic: x }
  - { date: 2027-02-08, topic: x, lecturer: halmay }
  - { date: 2027-02-08, topic: x, lecturer: kerekes }
  - { date: 2027-02-08, topic: x, guest: Kovács Éva }
  - { date: 2027-02-08T14:30-05:00, topic: x }
`,
  });
  const { code, stdout } = await check(content);
  expect(code).toBe(1);
  expect(stdout).toMatch(/FAULTS00.yaml:5\b.*error.*ambiguous/);
  expect(stdout).toMatch(/FAULTS00.yaml:6\b.*warning.*"later"/);
  expect(stdout).toMatch(/FAULTS00.yaml:7\b.*error.*halmay/);
  expect(stdout).toMatch(/FAULTS00.yaml:8\b.*warning.*kerekes/);
  expect(stdout).not.toMatch(/FAULTS00.yaml:9\b/);
  expect(stdout).toMatch(/FAULTS00.yaml:10\b.*warning.*The time/);
  expect(stdout).toMatch(/short.yaml:1\b.*do not name a course/);
});
