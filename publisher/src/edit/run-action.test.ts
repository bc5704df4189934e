import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { createLab } from "../lab.test-support";
import { runAction } from "./run-action";

async function copy({ from, to }, { folder, read, write }) {
  const text = await read(path.join(folder, from));
  await write(path.join(folder, to), text, { modeOf: path.join(folder, from) });
  return { text };
}

const run = (lab, input, name = "copy") =>
  runAction({ name: "s", content: { actions: { copy } } }, name, input, lab.contentFolder);
const fileIn = (lab, name) => path.join(lab.contentFolder, "s", name);

test("an action gets a file as it was saved, and its copy keeps the permissions", async () => {
  const text = "\uFEFFname: Kód\r\n";
  const lab = createLab({ "s/a.yaml": text });
  chmodSync(fileIn(lab, "a.yaml"), 0o664);
  expect(await run(lab, { from: "a.yaml", to: "new/b.yaml" })).toEqual({ text });
  expect(readFileSync(fileIn(lab, "new/b.yaml"), "utf8")).toBe(text);
  expect(statSync(fileIn(lab, "new/b.yaml")).mode & 0o777).toBe(0o664);
});

test("writing to a symlink changes the file that it leads to", async () => {
  const lab = createLab({ "s/a.yaml": "new", "s/real.yaml": "old" });
  symlinkSync("real.yaml", fileIn(lab, "link.yaml"));
  await run(lab, { from: "a.yaml", to: "link.yaml" });
  expect(lstatSync(fileIn(lab, "link.yaml")).isSymbolicLink()).toBe(true);
  expect(readFileSync(fileIn(lab, "real.yaml"), "utf8")).toBe("new");
});

test.each([
  ["not UTF-8", Buffer.from("name: Kód", "latin1")],
  ["over 2 MB", "a".repeat(2 ** 21 + 1)],
])("a file that is %s is refused", async (cause, content) => {
  await expect(run(createLab({ "s/a.yaml": content }), { from: "a.yaml", to: "b.yaml" })).rejects.toThrow(
    cause,
  );
});

test.each([
  { from: "out/private.yaml", to: "b.yaml" },
  { from: "a.yaml", to: "out/new/b.yaml" },
])("a symlink out of the content folder is not followed: %j", async (input) => {
  const lab = createLab({ "s/a.yaml": "a" });
  const outside = path.join(lab.root, "outside");
  mkdirSync(outside);
  writeFileSync(path.join(outside, "private.yaml"), "b");
  symlinkSync(outside, fileIn(lab, "out"));
  await expect(run(lab, input)).rejects.toThrow("outside the content folder");
  expect(readdirSync(outside)).toEqual(["private.yaml"]);
});

test("an action that the build lacks is named", async () => {
  await expect(run(createLab(), {}, "archive")).rejects.toThrow('s has no action "archive"');
});
