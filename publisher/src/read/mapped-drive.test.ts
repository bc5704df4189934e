import fs from "node:fs";
import path from "node:path";
import { createLab } from "../lab.test-support";
import { ContentFolder } from "./content-folder";

// On Windows, `realpathSync` keeps a mapped drive's letter, and its native form gives the share behind it.
test("the files of a content folder on a mapped drive are inside it", () => {
  const lab = createLab();
  const drive = path.join(lab.root, "Z");
  fs.symlinkSync(lab.contentFolder, drive, "junction");
  const { native } = fs.realpathSync;
  const keepingTheDrive = jest.spyOn(fs, "realpathSync").mockImplementation((file) => file);
  Object.assign(keepingTheDrive, { native });

  const report = { error: jest.fn() };
  expect(new ContentFolder(drive, report).find("site.yaml")?.file).toBe("site.yaml");
  expect(report.error).not.toHaveBeenCalled();
});
