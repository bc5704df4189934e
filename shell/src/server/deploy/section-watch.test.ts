import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { SectionMirror } from "../mirror/section-mirror";
import { scratch, storeRelease } from "../release.test-support";
import { SectionWatch } from "./section-watch";

jest.mock("node:fs/promises", () => {
  const actual = jest.requireActual("node:fs/promises");
  return { ...actual, writeFile: jest.fn(actual.writeFile) };
});
const actualWrite = jest.requireActual("node:fs/promises").writeFile;

test("a full disk costs only the new release, which gives its room back and is tried again", async () => {
  const [store, folder] = [scratch(), scratch()];
  const mirror = new SectionMirror("news", folder, pathToFileURL(store), new AbortController().signal);
  const watch = new SectionWatch(
    mirror,
    (release) => watch.settle(release),
    () => {},
  );
  const old = storeRelease(store, "news").release;
  await watch.check();

  const { release } = storeRelease(store, "news", { text: "too much", code: "// new" });
  writeFile.mockImplementation((file, content) =>
    String(content).includes("too much") ? Promise.reject({ code: "ENOSPC" }) : actualWrite(file, content),
  );
  await watch.check();
  expect(watch.health()).toMatchObject({
    release: old.id,
    refused: { release: release.id, reason: "the mirror cannot be written: the disk is full" },
  });
  expect(existsSync(path.join(folder, "builds", release.build))).toBe(false);
  expect(await mirror.lastGood()).toEqual(old);

  writeFile.mockImplementation(actualWrite);
  jest.spyOn(Date, "now").mockReturnValue(Date.now() + 2000);
  await watch.check();
  expect(watch.health()).toMatchObject({ release: release.id, refused: undefined });
});
