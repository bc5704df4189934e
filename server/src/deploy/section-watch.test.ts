import { existsSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { SectionMirror } from "@labsite/renderer";
import { scratch, storeRelease } from "@labsite/renderer/testing";
import { SectionWatch } from "./section-watch";

jest.mock("node:fs", () => {
  const actual = jest.requireActual("node:fs");
  return { ...actual, writeFileSync: jest.fn(actual.writeFileSync) };
});
const actualWrite = jest.requireActual("node:fs").writeFileSync;

test("a full disk costs only the new release, which gives its room back and is tried again", async () => {
  const [store, folder] = [scratch(), scratch()];
  const mirror = new SectionMirror("news", folder, pathToFileURL(store), new AbortController().signal);
  const watch = new SectionWatch(
    mirror,
    async (release) => watch.settle(release),
    () => {},
  );
  const old = storeRelease(store, "news").release;
  await watch.check();

  const { release } = storeRelease(store, "news", { text: "too much", code: "// new" });
  writeFileSync.mockImplementation((file, content) => {
    if (String(content).includes("too much")) throw Object.assign(new Error(), { code: "ENOSPC" });
    actualWrite(file, content);
  });
  await watch.check();
  expect(watch.health()).toMatchObject({
    release: old.id,
    refused: { release: release.id, reason: "the mirror cannot be written: the disk is full" },
  });
  expect(existsSync(path.join(folder, "builds", release.build))).toBe(false);
  expect(await mirror.lastGood()).toEqual(old);

  writeFileSync.mockImplementation(actualWrite);
  jest.spyOn(Date, "now").mockReturnValue(Date.now() + 2000);
  await watch.check();
  expect(watch.health()).toMatchObject({ release: release.id, refused: undefined });
});
