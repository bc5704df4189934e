import { existsSync } from "node:fs";
import path from "node:path";
import { createLab } from "../lab.test-support";
import { draftSection } from "../release/draft-section";
import { addRelease } from "../store/add-release";
import { readRecords } from "./read-records";

const provider = (lab, record, { faulty } = {}) =>
  lab.build("school", {
    provides: ["course"],
    async publish({ out, report }) {
      const place = { file: "school/c.yaml", line: 1 };
      out.provide("course", "C", record, place);
      if (faulty) report.error(place, "Broken", "Mend it.");
    },
  });
const goLive = async (lab, record) =>
  addRelease(lab.store, await draftSection(provider(lab, record), lab.workspace, {}), lab);
const read = (lab, ...builds) =>
  readRecords({ kinds: ["course"], builds, contentFolder: lab.contentFolder, mirror: lab.store });

test("with no site run, only the providers' content is read, and nothing is left behind", async () => {
  const lab = createLab();
  const other = lab.build("other", { publish: jest.fn() });
  expect(await read(lab, provider(lab, "saved"), other)).toEqual({
    records: { course: { C: "saved" } },
    faults: [],
    errors: [],
  });
  expect(other.content.publish).not.toHaveBeenCalled();
  expect(existsSync(path.join(lab.root, "data")) || existsSync(lab.store)).toBe(false);
});

test.each([
  ["sound content", "", {}, "saved"],
  ["faulty content", "", { faulty: true }, "live"],
  ["a section elsewhere", "sections: { school: ../nowhere }", {}, "live"],
])("with %s, the record is the one that the site would have", async (_, sections, options, expected) => {
  const lab = createLab({ "site.yaml": `name: Lab\n${sections}` });
  await goLive(lab, "live");
  expect(await read(lab, provider(lab, "saved", options))).toEqual({
    records: { course: { C: expected } },
    faults: [],
    errors: options.faulty ? [expect.objectContaining({ cause: "Broken" })] : [],
  });
});

test("a section that is elsewhere and out of reach is named", async () => {
  const lab = createLab({ "site.yaml": "name: Lab\nsections: { school: ../nowhere }" });
  expect((await read(lab, provider(lab, "saved"))).faults).toMatchObject([
    { cause: expect.stringContaining('"school"') },
  ]);
});
