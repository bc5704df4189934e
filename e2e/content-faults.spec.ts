import { expect, test } from "@playwright/test";
import { check, edit, smallLabWith, sampleWith } from "./support/content";
import { copyOfSample } from "./support/labsite";

test("check names each fault of a course with its line, and lets a guest be", async () => {
  const content = await sampleWith({
    "education/courses/short.yaml": "name: x\ntype: msc\nsemester: fall\n",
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

test("check names every fault in the people folder with its place", async () => {
  const content = await smallLabWith({
    "people/members/kiss.yaml": "family_name: Kiss\ncourses: NOSUCH01\n",
    "people/members/nagy.yaml": "family_name: Nagy\nweb: mailto:nagy@example.org\n",
    "people/members/kovács anna.yaml": "family_name: Kovács\n",
    "people/contact.yaml": "lab: Small Lab\ngps: 47,19\n",
  });
  const { code, stdout, stderr } = await check(content);
  expect(code).toBe(1);
  for (const fault of [
    /kiss\.yaml:2\b.*NOSUCH01/,
    /nagy\.yaml:2\b.*\n.*web address/,
    /"kovács anna" cannot be one/,
    /contact\.yaml:2\b.*latitude/,
  ])
    expect(stdout + stderr).toMatch(fault);
});

test("check names an unknown block, an unused one and a missing download, each with its line", async () => {
  const content = await smallLabWith({
    "shell/pages/data.md": "# Data\n\n::fils\n",
    "shell/pages/data.yaml": "files:\n  facts: { label: A, value: B }\n",
    "research/pages/logs.md": "# Logs\n\n::logs\n",
    "research/pages/logs.yaml": "logs:\n  downloads:\n    - file: gone.zip\n",
  });

  const { code, stdout, stderr } = await check(content);
  expect(code).toBe(1);
  expect(stdout + stderr).toMatch(/data\.md:3\b.*no block named "fils"/);
  expect(stdout + stderr).toMatch(/data\.yaml:1\b.*"files" is not shown/);
  expect(stdout + stderr).toMatch(/logs\.yaml:3\b.*gone\.zip/);
});

test("check names an overlap, an unknown supervisor and a repeated code", async () => {
  const content = await copyOfSample();
  await edit(`${content}/students/schedule.yaml`, "11:30", "11:00");
  await edit(`${content}/students/schedule.yaml`, ": erdos", ": nobody");
  await edit(`${content}/students/conference.yaml`, "T02", "T01");
  const { code, stdout, stderr } = await check(content);
  expect(code).toBe(1);
  for (const cause of ["not free until 11:08", '"nobody"', '"t01" is already used'])
    expect(stdout + stderr).toContain(cause);
});
