import { existsSync, readdirSync, readFileSync, rmSync, truncateSync, utimesSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { shortHash } from "@labsite/shared/build/short-hash";
import { put, scratch, storeRelease } from "../release.test-support";
import { prune } from "./prune";
import { SectionMirror } from "./section-mirror";

let store, folder, mirror;
beforeEach(() => {
  [store, folder] = [scratch(), scratch()];
  mirror = new SectionMirror("news", folder, pathToFileURL(store), new AbortController().signal);
});

test("code that was altered together with section.json does not enter the mirror", async () => {
  const { release } = storeRelease(store, "news");
  const file = `builds/${release.build}/server.cjs`;
  put(store, file, "altered");
  release.files[file] = shortHash("altered");
  await expect(mirror.copy(release)).rejects.toThrow("server.cjs does not match its hash");
  expect(existsSync(path.join(folder, file))).toBe(false);
});

test("a section.json over the limit is not read to its end", async () => {
  put(store, "section.json", "");
  truncateSync(path.join(store, "section.json"), 2 ** 30);
  await expect(mirror.readOffer()).rejects.toThrow("it is larger than 64 MB");
});

test("a mirrored file that a power cut emptied is fetched again after the next start", async () => {
  const { release, documentFile } = storeRelease(store, "news");
  await mirror.copy(release);
  mirror.recordLive(release);
  put(folder, documentFile, "");
  expect(await mirror.lastGood()).toEqual(release);
  expect([await mirror.repair(), await mirror.repair()]).toEqual([true, false]);
  expect(readFileSync(path.join(folder, documentFile), "utf8")).toBe('"text"');
});

test("of many files wanted at once, a bounded number is fetched", async () => {
  const files = Array.from({ length: 100 }, (_, n) => `files/${shortHash(String(n))}.json`);
  const outcomes = await Promise.all(files.map((file) => mirror.want(file)));
  expect(outcomes.filter((outcome) => outcome === "busy")).toHaveLength(36);
});

test("pruning keeps the ten latest releases whole, and nothing else", async () => {
  const made = [];
  for (let n = 0; n < 13; n++) {
    made.push(storeRelease(store, "news", { text: `text ${n}`, code: `// ${n}` }));
    await mirror.copy(made[n].release);
    mirror.recordLive(made[n].release);
    utimesSync(path.join(folder, `releases/${made[n].release.id}.json`), n, n);
  }
  await prune(folder, made[12].release);
  rmSync(store, { recursive: true });

  expect(readdirSync(path.join(folder, "builds"))).toHaveLength(10);
  expect(readdirSync(path.join(folder, "releases"))).toHaveLength(10);
  await mirror.copy(made[3].release);
  expect(await mirror.want(made[2].documentFile)).toBe(false);
});
