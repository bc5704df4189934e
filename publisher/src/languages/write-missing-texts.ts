import { appendFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { contentLanguages, UserError } from "@labsite/renderer";
import type { Language } from "@labsite/shared";
import { parseDocument, stringify } from "yaml";
import { reportTo } from "../faults/fault";
import { ContentFolder } from "../read/content-folder";
import type { SectionBuild } from "../release/load-build";
import { countsOf, formOf, keysIn, originalOf, textsOf } from "./catalog-texts";
import { readCatalogs, textFilesOf, TEXTS_FOLDER, type SectionTexts } from "./read-catalogs";
import { TO_TRANSLATE } from "./read-text-file";

const INSTRUCTION = `# Translate each text, and leave {{placeholders}} as they are. If one is the same as in English, delete its comment.\n`;

export interface TextFile {
  file: string;
  added: number;
  /** The texts that are still in English, those just added included. */
  untranslated: number;
}

const lineOf = (key: string, text: string): string =>
  stringify(
    { [key]: text },
    {
      lineWidth: 0,
      blockQuote: false,
      doubleQuotedMinMultiLineLength: Infinity,
      defaultKeyType: "PLAIN",
      defaultStringType: "QUOTE_DOUBLE",
    },
  ).trimEnd();

function open(build: SectionBuild, contentFolder: string, lang: Language): SectionTexts & { file: string } {
  const languages = contentLanguages(build.record, [lang]);
  if (!languages.includes(lang))
    throw new UserError(
      `This build of ${build.name} can only have ${languages.join(" and ")}.`,
      "Ask its team for a build with contract: 2.",
    );
  // The files' faults are for `check` to report.
  const report = reportTo([]);
  const reading = { folder: new ContentFolder(contentFolder, report), report, taken: new Set<string>() };
  const file = textFilesOf(reading, build.name).get(lang) ?? `${build.name}/${TEXTS_FOLDER}/${lang}.yaml`;
  const texts = readCatalogs(reading, build, [lang]).own[lang] as SectionTexts;
  return { ...texts, file: path.join(contentFolder, file) };
}

/** Every text that the sections show in a language, as lines to copy into the files that are named above them. */
export function listTexts(builds: SectionBuild[], contentFolder: string, lang: Language): string[] {
  return builds.map((build) => {
    const { all, file } = open(build, contentFolder, lang);
    return [`# ${path.relative(".", file)}`, ...[...all].map(([key, { text }]) => lineOf(key, text))].join(
      "\n",
    );
  });
}

function keysWrittenIn(file: string, yaml: string): Set<string> {
  const document = parseDocument(yaml, { schema: "failsafe", merge: true });
  if (document.errors.length === 0) return new Set(textsOf(document.toJS()).keys());
  throw new UserError(
    `Nothing was written: no lines can be added to ${file}.`,
    'Give it one "key: text" on each line, with no braces around them. labsite check names its faults.',
  );
}

/** Adds each key that a language lacks, with its English text, to the end of its section's file. */
export function writeMissingTexts(builds: SectionBuild[], contentFolder: string, lang: Language): TextFile[] {
  const planned = builds.flatMap((build) => {
    const { untranslated, file } = open(build, contentFolder, lang);
    const keys = keysIn(lang, untranslated.keys());
    if (keys.length === 0) return [];

    const before = existsSync(file) ? readFileSync(file, "utf8") : "";
    const written = keysWrittenIn(file, before);
    const lines = keys
      .filter((key) => !written.has(key))
      .map((key) => {
        const form = formOf(key);
        const counts = form ? ` (for ${countsOf(lang, form).join(", ")})` : "";
        return `${lineOf(key, originalOf(untranslated, key)?.text ?? "")} # ${TO_TRANSLATE}${counts}\n`;
      });
    const gap = before === "" ? "" : before.endsWith("\n") ? "\n" : "\n\n";
    const addition = gap + (before.includes(INSTRUCTION.trim()) ? "" : INSTRUCTION) + lines.join("");
    const text = before.includes("\r\n") ? addition.replaceAll("\n", "\r\n") : addition;
    if (lines.length > 0) keysWrittenIn(file, before + text);
    return { file, text, added: lines.length, untranslated: keys.length };
  });
  return planned.map(({ text, ...result }) => {
    mkdirSync(path.dirname(result.file), { recursive: true });
    if (result.added > 0) appendFileSync(result.file, text);
    return result;
  });
}
