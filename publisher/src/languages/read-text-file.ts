import { z, type Language, type Place, type Report } from "labsite/content";
import { didYouMean } from "../faults/did-you-mean";
import type { FileReading } from "../read/reading";
import { readYaml } from "../read/yaml/read-yaml";
import type { YamlTree } from "../read/yaml/yaml-tree";
import {
  countsOf,
  formOf,
  nameOf,
  originalOf,
  placeholdersIn,
  pluralForms,
  type TextList,
} from "./catalog-texts";
import { languageName } from "./missing-translations";

/** `labsite texts` ends each line with this comment. While it follows the English text, the key is still missing. */
export const TO_TRANSLATE = "translate";
const IS_TO_TRANSLATE = new RegExp(`\\s#\\s*${TO_TRANSLATE}\\b`);

interface Target {
  lang: Language;
  /** The texts that may be reworded. */
  originals: TextList;
  /** What the language has without this file. */
  earlier: TextList;
}

interface Written {
  key: string;
  value: unknown;
  place: Place;
}

function* leavesOf(tree: YamlTree, key = ""): Generator<[string, YamlTree]> {
  if (tree.children && !Array.isArray(tree.value))
    for (const [name, child] of tree.children) yield* leavesOf(child, key ? `${key}.${name}` : name);
  else if (tree.value !== undefined) yield [key, tree];
}

const braced = (names: string[]): string => names.map((name) => `{{${name}}}`).join(", ");

/** The cause and the remedy, if the key is none that the section would ever ask for. */
function keyFault(key: string, { lang, originals }: Target): [string, string] | undefined {
  const [name, form, forms] = [nameOf(key), formOf(key), pluralForms(lang)];
  const isPlural = originals.has(`${name}_other`);
  const original = originalOf(originals, key);
  const useForms = `Write ${forms.map((each) => `${name}_${each}`).join(", ")}.`;
  if (!original) {
    const inner = [...originals.keys()].find((known) => known.startsWith(`${key}.`));
    if (inner) return [`"${key}" is a group of texts`, `Write a key under it, such as "${inner}".`];
    const elsewhere = [...originals.keys()].find((known) => known.endsWith(`.${key.split(".").at(-1)}`));
    return [
      `Unknown key "${key}"`,
      didYouMean(key, originals.keys()) ??
        (elsewhere ? `Did you mean "${elsewhere}"?` : `To list the keys, run labsite texts ${lang} --list.`),
    ];
  }
  if (!form) return isPlural ? [`"${key}" needs a text for each plural form`, useForms] : undefined;
  if (!isPlural && !placeholdersIn(original.text).includes("count"))
    return [`"${name}" has no plural forms`, `Write it as "${name}".`];
  // In any language, i18next takes `_zero` for a count of 0.
  if (form !== "zero" && !forms.includes(form))
    return [`${languageName(lang)} has no plural form "${form}"`, useForms];
}

function checkPlaceholders(
  { key, value, place }: Written,
  { lang, originals }: Target,
  report: Report,
): void {
  const known = placeholdersIn(
    (originals.get(`${nameOf(key)}_other`) ?? originals.get(nameOf(key)))?.text ?? "",
  );
  const form = formOf(key);
  const used = placeholdersIn(String(value));
  const wrong = used.find((name) => !known.includes(name) && !(form && name === "count"));
  // A form that stands for one number may spell it out.
  const needsCount = !form || countsOf(lang, form).length > 1;
  const lacking = known.filter((name) => !used.includes(name) && (name !== "count" || needsCount));
  if (wrong !== undefined)
    report.error(
      place,
      `"${key}" has no placeholder {{${wrong}}}`,
      known.length > 0 ? `It has ${braced(known)}. Leave their names in English.` : "Delete it.",
    );
  else if (String(value).includes("$t("))
    report.error(place, `"${key}" holds "$t(", which would insert another text`, "Write that text out.");
  else if (lacking.length > 0)
    report.warning(
      place,
      `"${key}" lacks the placeholder ${braced(lacking)}`,
      "Put it where its value belongs, in double braces. Until then the text is shown without it.",
    );
}

function checkPluralForms(written: Written[], { lang, earlier }: Target, report: Report): void {
  const keys = new Set([...earlier.keys(), ...written.map(({ key }) => key)]);
  const plurals = new Map(
    written.filter(({ key }) => formOf(key)).map((one) => [nameOf(one.key), one.place]),
  );
  for (const [name, place] of plurals) {
    const lacking = pluralForms(lang).filter((form) => !keys.has(`${name}_${form}`) && !keys.has(name));
    const wanted = lacking.map((form) => `${name}_${form} (for ${countsOf(lang, form).join(", ")})`);
    if (lacking.length > 0)
      report.error(
        place,
        `"${name}" lacks a plural form that ${languageName(lang)} needs`,
        `Translate ${wanted.join(" and ")} too.`,
      );
  }
}

/** The texts of one of the lab's `i18n/TAG.yaml` files. `name` has no extension. */
export function readTextFile(reading: FileReading, name: string, target: Target): TextList {
  const { report } = reading;
  const texts: TextList = new Map();
  const file = readYaml(reading, name, z.looseObject({}));
  if (!file) return texts;

  const lines = file.source.text.split("\n");
  const accepted: Written[] = [];
  for (const [key, { value, offset }] of leavesOf(file.tree)) {
    const place = file.source.placeAt(offset);
    const original = originalOf(target.originals, key);
    const fault = keyFault(key, target);
    if (fault) report.error(place, ...fault);
    else if (typeof value !== "string")
      report.error(place, `"${key}" is a list, not a text`, 'Put a text that starts with "[" in quotes.');
    else if (texts.has(key)) report.error(place, `The key "${key}" is given twice`, "Keep one of the two.");
    else if (original && !(value === original.text && IS_TO_TRANSLATE.test(lines[place.line - 1] ?? ""))) {
      checkPlaceholders({ key, value, place }, target, report);
      accepted.push({ key, value, place });
      texts.set(key, { path: original.path, text: value });
    }
  }
  checkPluralForms(accepted, target, report);
  return texts;
}
