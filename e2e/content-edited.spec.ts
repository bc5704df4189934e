import { readFile, rm } from "node:fs/promises";
import path from "node:path";
import { edit, sampleWith } from "./support/content";
import { labsite, startSite } from "./support/labsite";
import { expect, open, test } from "./support/test";

// One site with all the edits, as a start costs seconds.
let content: string, site;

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

const row = (cell) => `|${` ${cell} |`.repeat(8)}`;
const OPEN_DAY = [
  "\uFEFF# Open day",
  "",
  "See [our work](/research).",
  "",
  row("Laboratory"),
  row("---"),
  row("Demonstration"),
];

test.beforeAll(async () => {
  content = await sampleWith({
    "education/courses/CLEAN000.yaml": CLEAN,
    "education/courses/SAVED000.yml": AS_SAVED,
    "research/pages/research/open-day.md": OPEN_DAY.join("\r\n"),
  });
  expect((await labsite(["archive", "SAVED000", "2026-27-1", "--content", content])).code).toBe(0);
  await rm(path.join(content, "students/conference.yaml"));
  await edit(`${content}/students/bonus.yaml`, "closed: no", "closed: yes");
  await edit(`${content}/students/schedule.yaml`, "rows:\n", "rows:\n      - who: Új Hallgató\n");
  await edit(`${content}/students/schedule.yaml`, "2025-05-28", "2025. 5. 29.");
  site = await startSite({ content, env: { TZ: "Pacific/Kiritimati" } });
});
test.afterAll(() => site?.stop());

test("a course as people save it equals a clean one, and can be archived", async ({ request }) => {
  expect(await readFile(path.join(content, "education/courses/SAVED000.yml"), "utf8")).toContain(AS_SAVED);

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

test("one Markdown file, as Windows saves it, is a page whose wide table stays in its frame", async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await open(page, `${site.url}/en/research/open-day`);
  await expect(page.getByRole("main").getByRole("heading")).toHaveText(["Open day"]);
  await expect(page.getByRole("link", { name: "our work" })).toHaveAttribute("href", "/en/research");
  const frame = page.getByRole("region", { name: "Open day" });
  expect(await frame.evaluate((element) => element.scrollWidth)).toBeGreaterThan(320);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
});

test("an edited lab: no conference, a closed form, and a moved talk that keeps its event", async ({
  request,
}) => {
  const text = async (url) => (await request.get(url)).text();
  for (const gone of ["/education/imsc-conference", "/v1/data/imsc-conference"])
    expect((await request.get(site.url + gone)).status()).toBe(404);
  expect(await text(`${site.url}/education/projects`)).not.toContain('href="/education/imsc-conference"');
  expect(await text(`${site.url}/education/VIHIAC07-EN/bonus`)).not.toContain('name="neptun"');

  const ids = async (url) =>
    (await text(`${url}/education/projects/schedule/calendar.ics`)).match(/UID:[^@\r]+/g);
  expect(await ids(site.url)).toEqual(["UID:presentation-uj-hallgato", ...(await ids(""))]);
});
