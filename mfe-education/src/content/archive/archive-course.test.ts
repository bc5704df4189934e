import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { archiveCourse } from "./archive-course";

const SOURCE = "\uFEFF# Ours\r\nname: Kódolás\r\n";
let root, content, file;

const archive = (course, semester) =>
  archiveCourse(
    { course, semester },
    {
      folder: path.join(content, "education"),
      read: (name) => readFile(name, "utf8"),
      write: (name, text) => mkdir(path.dirname(name), { recursive: true }).then(() => writeFile(name, text)),
      refusal: (cause) => new Error(cause),
    },
  );

beforeEach(async () => {
  root = await mkdtemp(path.join(tmpdir(), "archive-"));
  content = path.join(root, "content");
  file = path.join(content, "education/courses/ABCDEF12.yml");
  await mkdir(path.dirname(file), { recursive: true });
  await writeFile(file, SOURCE);
});
afterEach(() => rm(root, { recursive: true }));

test("typed in lower case and with slashes, the course is copied as it is and linked", async () => {
  const { copy } = await archive("abcdef12", "2026/27/1");
  expect(copy).toBe(path.join(content, "education/archive/2026-27-1/ABCDEF12.yml"));
  expect(await readFile(copy, "utf8")).toBe(SOURCE);
  expect(await readFile(file, "utf8")).toBe(
    `${SOURCE}\r\nprevious_years:\r\n  - "[2026/27/1](/education/archive/2026-27-1/ABCDEF12)"\r\n`,
  );
});

test("run again, it leaves the first copy alone", async () => {
  const { copy } = await archive("ABCDEF12", "2026-27-1");
  await expect(archive("ABCDEF12", "2026-27-1")).rejects.toThrow("already archived");
  expect(await readFile(copy, "utf8")).toBe(SOURCE);
});

test("after a run that stopped before the link, it adds the link", async () => {
  await archive("ABCDEF12", "2026-27-1");
  await writeFile(file, SOURCE);
  await archive("ABCDEF12", "2026-27-1");
  expect(await readFile(file, "utf8")).toContain("/education/archive/2026-27-1/ABCDEF12");
});

test.each([
  ["an unknown course", "NOSUCH00", "2026-27-1", SOURCE, "There is no course NOSUCH00"],
  ["a path for a semester", "ABCDEF12", "../x", SOURCE, "cannot name a semester"],
  ["broken YAML", "ABCDEF12", "2026-27-1", "name: a\nname: b\n", ":2 is not a valid course file"],
])("given %s, it says so and writes nothing", async (_, course, semester, source, cause) => {
  await writeFile(file, source);
  await expect(archive(course, semester)).rejects.toThrow(cause);
  expect(await readdir(path.join(content, "education"))).toEqual(["courses"]);
  expect(await readFile(file)).toEqual(Buffer.from(source));
});

test.each([
  ["![A rig](rig.png)", "![A rig](../../courses/rig.png)"],
  ["![A rig](<images/our rig.png>)", "![A rig](<../../courses/images/our rig.png>)"],
  ['<img alt="A rig" src="rig.png">', '<img alt="A rig" src="../../courses/rig.png">'],
  ["![A rig][rig]\n\n  [rig]: rig.JPG", "![A rig][rig]\n\n  [rig]: ../../courses/rig.JPG"],
  ["![A](<https://example.org/a.png>) ![B](/publications/files/b.png) [C](#c)", null],
])("the copy of %j finds the same images", async (goal, moved) => {
  await writeFile(file, `goal: |\n  ${goal}\n`);
  const { copy } = await archive("ABCDEF12", "2026-27-1");
  expect(await readFile(copy, "utf8")).toBe(`goal: |\n  ${moved ?? goal}\n`);
});
