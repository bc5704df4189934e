// What the shipped sections' content modules report through the real readers. It needs their builds.
import { readFileSync } from "node:fs";
import path from "node:path";
import { formatFaults } from "../faults/format-faults";
import { createLab } from "../lab.test-support";
import { loadBuild, shippedBuilds } from "../release/load-build";
import { draftSite } from "./draft-site";

const builds = [...shippedBuilds().values()].map(loadBuild);

/** The faults of a lab with these files, as `check` prints them. */
async function faultsOf(files) {
  const { workspace, contentFolder } = createLab(files);
  const { faults } = await draftSite({ workspace, builds });
  return formatFaults(faults, { contentFolder, lossFails: true }).join("\n");
}

const sampleFile = (file) => readFileSync(path.join(__dirname, "../../../content", file), "utf8");

test("each fault of a course is named with its line, and a guest is none", async () => {
  const course = "name: x\ntype: msc\nsemester: fall\n";
  const faults = await faultsOf({
    "people/members/halmai.yaml": "family_name: Halmai",
    "people/members/kerekes.yaml": "family_name: Kerekes\nactive: no",
    "education/courses/short.yaml": course,
    "education/courses/FAULTS00.yaml": `${course}timetable:
  - { date: 03/04/2027, topic: x }
  - { date: later, topic: x }
  - { date: 2027-02-08, topic: x, lecturer: halmay }
  - { date: 2027-02-08, topic: x, lecturer: kerekes }
  - { date: 2027-02-08, topic: x, guest: Kovács Éva }
  - { date: 2027-02-08T14:30-05:00, topic: x }
`,
  });
  expect(faults).toMatch(/FAULTS00.yaml:5\b.*error.*ambiguous/);
  expect(faults).toMatch(/FAULTS00.yaml:6\b.*warning.*"later"/);
  expect(faults).toMatch(/FAULTS00.yaml:7\b.*error.*halmay/);
  expect(faults).toMatch(/FAULTS00.yaml:8\b.*warning.*kerekes/);
  expect(faults).not.toMatch(/FAULTS00.yaml:9\b/);
  expect(faults).toMatch(/FAULTS00.yaml:10\b.*warning.*The time/);
  expect(faults).toMatch(/short.yaml:1\b.*do not name a course/);
});

test("every fault in the people folder is named with its place", async () => {
  const faults = await faultsOf({
    "people/members/kiss.yaml": "family_name: Kiss\ncourses: NOSUCH01\n",
    "people/members/nagy.yaml": "family_name: Nagy\nweb: mailto:nagy@example.org\n",
    "people/members/kovács anna.yaml": "family_name: Kovács\n",
    "people/contact.yaml": "lab: Small Lab\ngps: 47,19\n",
  });
  expect(faults).toMatch(/kiss\.yaml:2: error.*NOSUCH01/);
  expect(faults).toMatch(/nagy\.yaml:2\b.*\n.*web address/);
  expect(faults).toMatch(/"kovács anna" cannot be one/);
  expect(faults).toMatch(/contact\.yaml:2\b.*latitude/);
});

test("an unknown block, an unused one and a missing download are named, each with its line", async () => {
  const faults = await faultsOf({
    "shell/pages/data.md": "# Data\n\n::fils\n",
    "shell/pages/data.yaml": "files:\n  facts: { label: A, value: B }\n",
    "research/pages/logs.md": "# Logs\n\n::logs\n",
    "research/pages/logs.yaml": "logs:\n  downloads:\n    - file: gone.zip\n",
  });
  expect(faults).toMatch(/data\.md:3: error.*no block named "fils"/);
  expect(faults).toMatch(/data\.yaml:1\b.*"files" is not shown/);
  expect(faults).toMatch(/logs\.yaml:3\b.*gone\.zip/);
});

test("an overlap, an unknown supervisor and a repeated code are named", async () => {
  const faults = await faultsOf({
    "people/members/erdos.yaml": "family_name: Erdős",
    "students/schedule.yaml": sampleFile("students/schedule.yaml")
      .replace("11:30", "11:00")
      .replace(": erdos", ": nobody"),
    "students/conference.yaml": sampleFile("students/conference.yaml").replace("T02", "T01"),
  });
  expect(faults).toContain("not free until 11:08");
  expect(faults).toMatch(/error.*"nobody"/);
  expect(faults).toContain('"t01" is already used');
});
