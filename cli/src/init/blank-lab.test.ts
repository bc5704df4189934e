import { readFileSync } from "node:fs";
import path from "node:path";
import { PassThrough } from "node:stream";
import { askAboutLab } from "./ask-about-lab";
import { withLab } from "./with-lab";

const template = readFileSync(path.join(__dirname, "../../templates/blank/site.yaml"), "utf8");

async function answering(typed) {
  const output = new PassThrough();
  const lab = await askAboutLab(new PassThrough().end(typed), output);
  return { lab, shown: String(output.read()) };
}

test("it asks again until the languages are tags", async () => {
  const { lab, shown } = await answering("Gezeitenlabor\ngerman\nde,de\nde, PT_br\n");
  expect(lab).toEqual({ name: "Gezeitenlabor", languages: ["de", "pt-BR"] });
  expect(shown).toContain('"german" is not a language');
  expect(shown).toContain("Name each language once");
});

test("input that ends early stops the command", async () => {
  await expect(answering("Gezeitenlabor\n")).rejects.toThrow("nothing was written");
});

test("the answers and the machine's time zone go into site.yaml, quoted where YAML needs it", () => {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  expect(withLab(template, { name: "Ice: $& #1", languages: ["no", "en"] })).toContain(
    `name: "Ice: $& #1"\nlanguages: ["no", en]\ntime_zone: ${timeZone}\n`,
  );
  expect(withLab(template, {})).toBe(template);
});
