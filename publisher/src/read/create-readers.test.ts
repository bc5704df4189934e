import { symlinkSync, writeFileSync } from "node:fs";
import path from "node:path";
import { createLab } from "../lab.test-support";

const text = (name) => (readers) => readers.text(name, { maxBytes: 100 });

test("a listing has each name once, in composed form, and no junk", async () => {
  const names = [
    "b.YML",
    "sub/a.yaml",
    "ő.yaml".normalize("NFD"),
    ".DS_Store",
    "._b.yaml",
    "b.yaml~",
    "#b.yaml#",
  ];
  const lab = createLab(
    Object.fromEntries([...names, "p.hu.md", "p.en.md"].map((name) => [`s/m/${name}`, ""])),
  );
  const { result } = await lab.read((readers) =>
    Promise.all([readers.list("m", "yaml"), readers.list("", "markdown")]),
  );
  expect(result).toEqual([["m/b", "m/sub/a", "m/ő"], ["m/p"]]);
});

test("a file that no reader took gets a warning, but junk and a README do not", async () => {
  const lab = createLab({ "s/a.bib": "", "s/a.bib.txt": "", "s/a.bib.bak": "", "s/README.md": "" });
  expect((await lab.read(text("a.bib"))).faults).toEqual([
    expect.stringMatching(/^warning s\/a.bib.txt:1 This file is not part of the site/),
  ]);
});

test("a path may leave the section's folder, but not the content folder", async () => {
  const lab = createLab();
  writeFileSync(path.join(lab.root, "outside.txt"), "outside");
  expect((await lab.read(text("../site.yaml"))).result).toEqual({ text: "name: Lab", file: "site.yaml" });
  expect((await lab.read(text("../../outside.txt"))).result).toBeNull();
});

test("a symlink is followed inside the content folder, and refused when it leads out", async () => {
  const lab = createLab({ "s/README.md": "", "files/a.pdf": "pdf" });
  writeFileSync(path.join(lab.root, "outside.txt"), "outside");
  const link = (target, name) => symlinkSync(target, path.join(lab.contentFolder, name));
  link("../site.yaml", "s/in.txt");
  link(".", "s/loop");
  link("../../outside.txt", "s/out.txt");
  link("../../outside.txt", "files/out.txt");

  const { result, faults } = await lab.read((readers) =>
    Promise.all([
      text("in.txt")(readers),
      text("out.txt")(readers),
      ...["a.pdf", "out.txt"].map(readers.download),
    ]),
  );
  expect(result).toEqual([{ text: "name: Lab", file: "s/in.txt" }, null, { bytes: 3 }, null]);
  expect(faults).toEqual([expect.stringMatching(/^error s\/out.txt:1 This symlink leads outside/)]);
});
