import { createHash } from "node:crypto";
import { appendFile, cp, mkdir, readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import path from "node:path";
import { edit } from "./support/content";
import { copyOfSample, labsite, scratch, warmDataFolder } from "./support/labsite";
import { expect, test } from "./support/test";

// One folder is exported to after each edit, and has to match an export that remembers no render.
test.describe.configure({ mode: "serial" });

let content, data, folder;
const exportTo = (dir, dataFolder = data) =>
  labsite(["export", dir, "--content", content, "--data", dataFolder], {
    env: { PUBLIC_URL: "https://lab.example.org/" },
  });
const read = (file) => readFile(path.join(folder, file), "utf8");

async function hashesIn(dir) {
  const hashes = {};
  for (const name of await readdir(dir, { recursive: true })) {
    const file = path.join(dir, name);
    if (name.startsWith(".labsite-export")) continue;
    const isFile = (await stat(file)).isFile();
    hashes[name] =
      isFile &&
      createHash("sha256")
        .update(await readFile(file))
        .digest("hex");
  }
  return hashes;
}

async function expectSameAsFresh() {
  expect(await exportTo(folder)).toMatchObject({ code: 0 });
  // With the same store, so that the calendars are stamped with the same time.
  const [fresh, freshData] = await Promise.all([scratch(), scratch()]);
  await cp(data, freshData, { recursive: true });
  await rm(`${freshData}/export/renders.json`);
  expect(await exportTo(fresh, freshData)).toMatchObject({ code: 0 });
  expect(await hashesIn(folder)).toEqual(await hashesIn(fresh));
}

const paper = (key, author) =>
  `@article{${key}, author = {${author}}, title = {On ${key}}, journal = {J}, year = 2024}\n`;

test.beforeAll(async () => {
  [content, data, folder] = await Promise.all([copyOfSample(), warmDataFolder(), scratch()]);
  // Most of an export's time goes on the papers' pages.
  await rm(`${content}/publications`, { recursive: true });
  await mkdir(`${content}/publications`);
  await writeFile(`${content}/publications/all.bib`, paper("first", "Füzesi, Marcell"));
  await writeFile(`${content}/shell/pages/open-day.md`, "# Open day\n\nSee [the tour](/tour).\n");
  await writeFile(`${content}/shell/pages/tour.md`, "# Tour\n\nAt noon.\n");
  expect(await exportTo(folder)).toMatchObject({ code: 0 });
});

test("with nothing changed, an export writes nothing and has nothing new to remember", async () => {
  const memoTime = async () => (await stat(`${data}/export/renders.json`)).mtimeMs;
  const before = await memoTime();
  expect((await exportTo(folder)).stdout).toMatch(/: 0 files written, \d+ unchanged, 0 removed/);
  expect(await memoTime()).toBe(before);
});

test("a file that was deleted from the export comes back, and one that was edited is named", async () => {
  const page = await read("en/tour/index.html");
  await writeFile(`${folder}/en/tour/index.html`, page.replace("noon", "nine"));
  expect(await exportTo(folder)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("en/tour/index.html"),
  });

  await rm(`${folder}/en/tour`, { recursive: true });
  expect((await exportTo(folder)).stdout).toContain(": 1 file written");
  expect(await read("en/tour/index.html")).toBe(page);
});

test("after pages are edited, added and deleted, it equals a fresh export", async () => {
  await appendFile(`${content}/research/pages/research/setit.en.md`, "\nThe project has ended.\n");
  await writeFile(`${content}/shell/pages/jobs.md`, "# Jobs\n\nNone.\n");
  await rm(`${content}/shell/pages/tour.md`);
  await expectSameAsFresh();
  expect(await read("en/research/setit/index.html")).toContain("The project has ended.");
  expect(await read("open-day/index.html")).not.toContain('href="/tour"');
});

test("after a member is renamed, it equals a fresh export", async () => {
  await edit(`${content}/people/members/fuzesi.yaml`, "family_name: Füzesi", "family_name: Nyárfási");
  await expectSameAsFresh();
  expect(await read("education/VIHIMA21/index.html")).toContain("Nyárfási");
});

test("after a course and a download are edited, it equals a fresh export", async () => {
  await edit(`${content}/education/courses/VIHIMA21.yaml`, "en: Software Security", "en: Sound Software");
  await appendFile(`${content}/files/setit/camera-at-night.pdf`, "\n".repeat(5000));
  await expectSameAsFresh();
  expect(await read("en/member/fuzesi/index.html")).toContain("Sound Software");
});

test("after a paper is added, it equals a fresh export", async () => {
  await appendFile(`${content}/publications/all.bib`, paper("second", "Várhelyi, Erzsébet"));
  await expectSameAsFresh();
  expect(await read("member/varhelyi/index.html")).toContain("On second");
});

test("after the menu is edited, it equals a fresh export", async () => {
  await edit(`${content}/site.yaml`, "en: Sponsors", "en: Friends");
  await expectSameAsFresh();
  expect(await read("en/404.html")).toContain("Friends");
});
