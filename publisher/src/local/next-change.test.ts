import fs, { rmSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createLab } from "../lab.test-support";
import { stampOf } from "../read/inputs";
import { nextChange } from "./next-change";

afterEach(() => {
  jest.restoreAllMocks();
  jest.useRealTimers();
});

function watched() {
  const lab = createLab({ "s/a.md": "A" });
  const files = ["s", "s/a.md"].map((name) => path.join(lab.contentFolder, name));
  const stop = new AbortController();
  const change = nextChange(Object.fromEntries(files.map((file) => [file, stampOf(file)])), stop.signal);
  return { ...lab, change, stop };
}

test.each([
  ["saved", (lab) => lab.write("s/a.md", "Longer")],
  ["new", (lab) => lab.write("s/b.md", "B")],
  ["deleted", (lab) => rmSync(path.join(lab.contentFolder, "s/a.md"))],
])("a %s file is noticed by its event, before any poll", async (_, edit) => {
  jest.useFakeTimers({ doNotFake: ["nextTick", "setImmediate"] });
  const lab = watched();
  jest.useRealTimers();
  edit(lab);
  await expect(lab.change).resolves.toBeUndefined();
});

test("a drive with no file events is polled", async () => {
  jest.spyOn(fs, "watch").mockImplementation(() => {
    throw new Error("ENOSYS");
  });
  const lab = watched();
  lab.write("s/a.md", "Longer");
  await expect(lab.change).resolves.toBeUndefined();
});

test("an editor's swap file is no change", async () => {
  const lab = watched();
  lab.write("s/.a.md.swp", "");
  expect(await Promise.race([lab.change, sleep(100, "waiting")])).toBe("waiting");
  lab.stop.abort();
  await lab.change;
});
