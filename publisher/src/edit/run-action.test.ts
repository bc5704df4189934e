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
import { storeRelease } from "@labsite/renderer/testing";
import { field, z } from "labsite/content";
import { createLab } from "../lab.test-support";
import { runAction } from "./run-action";

async function copy({ from, to }, { folder, read, write }) {
  const text = await read(path.join(folder, from));
  await write(path.join(folder, to), text, { modeOf: path.join(folder, from) });
  return { values: { text } };
}

const run = (lab, input, name = "copy") =>
  runAction({ name: "s", content: { actions: { copy } } }, name, input, lab);
const fileIn = (lab, name) => path.join(lab.contentFolder, "s", name);

test("an action gets a file as it was saved, and its copy keeps the permissions", async () => {
  const text = "\uFEFFname: Kód\r\n";
  const lab = createLab({ "s/a.yaml": text });
  chmodSync(fileIn(lab, "a.yaml"), 0o664);
  expect(await run(lab, { from: "a.yaml", to: "new/b.yaml" })).toEqual({ values: { text } });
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

const inAction = (work, options) =>
  runAction(
    { name: "s", content: { actions: { work: (_, context) => work(context) } } },
    "work",
    {},
    options,
  );

test("a folder that holds no lab is refused", async () => {
  await expect(inAction(() => ({}), { contentFolder: createLab().root })).rejects.toThrow("no site.yaml");
});

test("the cache lasts from one run to the next", async () => {
  const { contentFolder, root: dataFolder } = createLab();
  await inAction(({ cache }) => cache.set("10.1/a<b>", { year: 2020 }), { contentFolder, dataFolder });
  const found = await inAction(({ cache }) => ["10.1/a<b>", "other"].map(cache.get), {
    contentFolder,
    dataFolder,
  });
  expect(found).toEqual([{ year: 2020 }, undefined]);
});

describe("another section's records", () => {
  const rooms = {
    provides: ["room"],
    async publish({ read, out }) {
      for (const name of await read.list("", "yaml")) {
        const file = await read.yaml(name, z.strictObject({ seats: field.integer() }));
        if (file) out.provide("room", name, file.value, file.at());
      }
    },
  };
  const roomsOf = (lab) =>
    inAction(({ lookup }) => lookup("room"), { ...lab, builds: [lab.build("rooms", rooms)] });

  test("come from the content folder", async () => {
    expect(await roomsOf(createLab({ "rooms/a.yaml": "seats: 4" }))).toEqual(new Map([["a", { seats: 4 }]]));
  });

  test("are refused, not cut short, when a file is faulty", async () => {
    const lab = createLab({ "rooms/a.yaml": "seats: 4", "rooms/b.yaml": "seats: many" });
    await expect(roomsOf(lab)).rejects.toThrow("b.yaml:1");
  });

  test("come from the store of a section that is published elsewhere", async () => {
    const team = createLab();
    storeRelease(path.join(team.store, "rooms"), "rooms", { records: { room: { b: { seats: 9 } } } });
    const siteIn = (folder) =>
      createLab({ "site.yaml": `name: Lab\nsections:\n  rooms: ${path.join(team.store, folder)}` });
    expect(await roomsOf(siteIn("rooms"))).toEqual(new Map([["b", { seats: 9 }]]));
    await expect(roomsOf(siteIn("gone"))).rejects.toThrow("cannot be taken from");
  });

  test("are null when the section is off", async () => {
    expect(await roomsOf(createLab({ "site.yaml": "name: Lab\nsections:\n  rooms: off" }))).toBeNull();
  });
});
