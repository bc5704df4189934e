import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { ExportFolder } from "./export-folder";

let scratch, root;
beforeEach(() => {
  scratch = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), "labsite-")));
  root = path.join(scratch, "public");
});
afterEach(() => {
  jest.restoreAllMocks();
  fs.rmSync(scratch, { recursive: true });
});

async function stage(files: Record<string, string>) {
  const folder = await ExportFolder.open(root);
  for (const [file, text] of Object.entries(files)) folder.write(file, text);
  return folder;
}
const exportFiles = async (files) => (await stage(files)).commit([".htaccess"]);

function put(file, text) {
  fs.mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
  fs.writeFileSync(path.join(root, file), text);
}

function contents() {
  const names = fs.readdirSync(root, { recursive: true, encoding: "utf8" });
  const files = names.filter(
    (name) => !name.startsWith(".labsite") && fs.statSync(path.join(root, name)).isFile(),
  );
  return Object.fromEntries(files.map((name) => [name, fs.readFileSync(path.join(root, name), "utf8")]));
}

test("a second export removes its stale files and their folders, but not one that was edited", async () => {
  await exportFiles({ "a/b/old": "1", "c/old": "2", edited: "3", same: "4" });
  put("c/mine", "mine");
  put("edited", "9");
  expect(await exportFiles({ same: "4", new: "5" })).toMatchObject({ written: 1, unchanged: 1, removed: 2 });
  expect(contents()).toEqual({ "c/mine": "mine", edited: "9", same: "4", new: "5" });
  expect(fs.existsSync(path.join(root, "a"))).toBe(false);
});

test.each([
  ["a/index.html", "a/index.html"],
  ["a", "a"],
  ["a/index.html/inner", "a/index.html"],
])("when somebody else's %s is in the way, it is named and nothing changes", async (file, named) => {
  await exportFiles({ old: "1" });
  put(file, "mine");
  await expect(exportFiles({ first: "2", "a/index.html": "3" })).rejects.toThrow(new RegExp(`\n  ${named}$`));
  expect(contents()).toEqual({ old: "1", [file]: "mine" });
});

test("somebody else's optional file stays, export after export", async () => {
  put(".htaccess", "mine");
  expect((await exportFiles({ ".htaccess": "rules" })).yielded).toEqual([".htaccess"]);
  await exportFiles({});
  expect(contents()).toEqual({ ".htaccess": "mine" });
});

test("nothing is written or deleted through a symlink", async () => {
  await exportFiles({ "a/page": "1" });
  fs.renameSync(path.join(root, "a"), path.join(scratch, "moved"));
  fs.symlinkSync(path.join(scratch, "moved"), path.join(root, "a"));
  await expect(exportFiles({ "a/other": "2" })).rejects.toThrow("in the way");
  await exportFiles({});
  expect(fs.readdirSync(path.join(scratch, "moved"))).toEqual(["page"]);
});

test("a file can become a folder and back, but cannot be both", async () => {
  for (const files of [{ a: "1" }, { "a/b": "2" }, { a: "3" }]) {
    await exportFiles(files);
    expect(contents()).toEqual(files);
  }
  await expect(exportFiles({ a: "1", "a/b": "2" })).rejects.toThrow("also the folder");
});

test.each([0, 1, 2, 3, 4])("after an export that ends at its rename %i, the next is whole", async (fatal) => {
  await exportFiles({ kept: "1", changed: "1", old: "1" });
  const dying = await stage({ kept: "1", changed: "2", "b/new": "2", newer: "2" });
  const { renameSync } = fs;
  let renames = 0;
  jest.spyOn(fs, "renameSync").mockImplementation((from, to) => {
    if (renames++ === fatal) throw new Error("killed");
    renameSync(from, to);
  });
  await expect(dying.commit()).rejects.toThrow("killed");

  (await stage({})).discard();
  expect(fs.readdirSync(path.join(root, ".labsite-export"))).toEqual(["written.json"]);
  await exportFiles({ kept: "1", changed: "3" });
  expect(contents()).toEqual({ kept: "1", changed: "3" });
});

test("of two exports at once, the later wins and the earlier says so", async () => {
  const earlier = await stage({ page: "1" });
  await exportFiles({ page: "2" });
  await expect(earlier.commit()).rejects.toThrow("Another export");
  expect(contents()).toEqual({ page: "2" });
});

test("a file is kept by its hash only while it is as the export wrote it", async () => {
  const first = await ExportFolder.open(root);
  const files = ["same", "edited", "deleted"];
  const [hash] = files.map((file) => first.write(file, "1"));
  await first.commit();
  const { mtime } = fs.statSync(path.join(root, "edited"));
  put("edited", "2");
  fs.utimesSync(path.join(root, "edited"), mtime, mtime);
  fs.rmSync(path.join(root, "deleted"));

  const second = await ExportFolder.open(root);
  expect(second.keep("same", "another hash")).toBe(false);
  expect(files.filter((file) => second.keep(file, hash))).toEqual(["same"]);
});

test("a large file that changes only past its first megabyte is written again", async () => {
  const start = "x".repeat(2 ** 20);
  await exportFiles({ large: `${start}1` });
  expect(await exportFiles({ large: `${start}1` })).toMatchObject({ written: 0 });
  expect(await exportFiles({ large: `${start}2` })).toMatchObject({ written: 1 });
});

test("a record with no stamps, as earlier versions wrote it, still tells the export's files", async () => {
  put("old", "1");
  put(".labsite-export/written.json", JSON.stringify([["old", "1-6b86b273ff34fce19d6b804e"]]));
  expect(await exportFiles({ new: "2" })).toMatchObject({ written: 1, removed: 1 });
});

test("a download is copied again only when its size or time has changed", async () => {
  const source = path.join(scratch, "data.zip");
  const written = async () => {
    const folder = await ExportFolder.open(root);
    await folder.copy("data.zip", source);
    return (await folder.commit()).written;
  };
  fs.writeFileSync(source, "one");
  expect([await written(), await written()]).toEqual([1, 0]);
  fs.writeFileSync(source, "two");
  fs.utimesSync(source, 1000, 1000);
  expect(await written()).toBe(1);
  expect(contents()).toEqual({ "data.zip": "two" });
});
