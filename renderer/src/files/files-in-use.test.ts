import fs from "node:fs";
import fsPromises from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { withTempFolder } from "./with-temp-folder";
import { writeAtomically } from "./write-atomically";

const failure = (code) => Object.assign(new Error(code), { code });

let folder, file, wait;
beforeEach(() => {
  folder = fs.mkdtempSync(path.join(tmpdir(), "labsite-in-use-"));
  file = path.join(folder, "section.json");
  fs.writeFileSync(file, "old");
  wait = jest.spyOn(Atomics, "wait").mockReturnValue("timed-out");
});
afterEach(() => fs.rmSync(folder, { recursive: true }));

const { platform } = process;
afterEach(() => Object.defineProperty(process, "platform", { value: platform }));

/** Makes the next renames fail, as they do on that system. */
function failRenames(system, code, times) {
  Object.defineProperty(process, "platform", { value: system });
  const rename = fs.renameSync;
  jest.spyOn(fs, "renameSync").mockImplementation((from, to) => {
    if (times-- > 0) throw failure(code);
    rename(from, to);
  });
}

test.each(["EPERM", "EACCES", "EBUSY"])("on Windows, a write outlasts a passing %s", (code) => {
  failRenames("win32", code, 3);
  writeAtomically(file, "new");
  expect(fs.readFileSync(file, "utf8")).toBe("new");
  expect(wait).toHaveBeenCalledTimes(3);
});

test("on Windows, a file that stays open is named and left as it was", () => {
  failRenames("win32", "EPERM", Infinity);
  expect(() => writeAtomically(file, "new")).toThrow(expect.objectContaining({ code: "EBUSY", path: file }));
  expect([fs.readdirSync(folder), fs.readFileSync(file, "utf8")]).toEqual([["section.json"], "old"]);
});

test.each([
  ["linux", "EPERM"],
  ["win32", "ENOSPC"],
])("on %s, %s fails at once", (system, code) => {
  failRenames(system, code, 1);
  expect(() => writeAtomically(file, "new")).toThrow(code);
});

test("a temporary folder that is still in use is named, and the work's result counts", async () => {
  jest.spyOn(fsPromises, "rm").mockRejectedValue(failure("EBUSY"));
  const warn = jest.spyOn(console, "warn").mockImplementation(() => {});
  const left = await withTempFolder(async (temporary) => temporary);
  fs.rmdirSync(left);
  expect(warn).toHaveBeenCalledWith(expect.stringContaining(left));
});
