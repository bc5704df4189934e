import path from "node:path";
import { LANGUAGES, type Lang, type MarkdownFile, type z } from "labsite/content";
import type { Entry } from "../content-folder";
import { finishFields, LANGUAGE_NAMES } from "../finish-fields";
import type { Reading } from "../reading";
import { remember } from "../remember";
import { readSource } from "../source";
import { parseYaml } from "../yaml/parse-yaml";
import { validate } from "../yaml/read-yaml";
import { renderMarkdown } from "./render-markdown";

const FRONT_MATTER_START = /^\s*?(?<=^|\n)---[ \t]*\n/;

/** The end of a Markdown file's name, with its language if it has one. */
export const MARKDOWN_ENDING = new RegExp(`(\\.(${LANGUAGES.join("|")}))?\\.md$`, "i");

/** `name` is from the content folder's root, with no language or extension. */
export async function readMarkdown<Schema extends z.ZodType>(
  reading: Reading,
  name: string,
  schema: Schema,
): Promise<Record<Lang, MarkdownFile<z.output<Schema>>> | null> {
  const versionOf = (lang: Lang | null): { entry: Entry; lang: Lang | null } | null => {
    const entry = reading.folder.find(lang ? `${name}.${lang}.md` : `${name}.md`);
    return entry?.isFile ? { entry, lang } : null;
  };
  const [hu, en] = [versionOf("hu") ?? versionOf(null), versionOf("en") ?? versionOf(null)];
  if (hu && en && hu.entry.file !== en.entry.file) {
    const first = await readVersion(reading, { ...hu, shownIn: "hu" }, schema);
    const second = await readVersion(reading, { ...en, shownIn: "en" }, schema);
    return first && second && { hu: first, en: second };
  }

  const only = hu ?? en;
  if (!only) return null;
  const missing = hu ? "en" : "hu";
  if (only.lang)
    reading.report.warning(
      { file: only.entry.file, line: 1 },
      `The ${LANGUAGE_NAMES[missing]} translation is missing`,
      `Add ${path.posix.basename(name)}.${missing}.md. Until then both languages show this file.`,
    );
  const file = await readVersion(reading, only, schema);
  return file && { hu: file, en: file };
}

async function readVersion<Schema extends z.ZodType>(
  reading: Reading,
  { entry, lang, shownIn }: { entry: Entry; lang: Lang | null; shownIn?: Lang },
  schema: Schema,
): Promise<MarkdownFile<z.output<Schema>> | null> {
  const source = readSource(reading, entry);
  if (!source) return null;
  const bounds = frontMatterOf(source.text);
  if (!bounds) {
    reading.report.error(source.placeAt(0), "The front matter never ends", 'Close it with a line of "---".');
    return null;
  }

  const tree = parseYaml(source, reading.report, bounds.end);
  const valid = tree && validate({ source, tree }, schema, reading.report);
  const front = valid && (await finishFields(reading, valid));
  const offset = bounds.body;
  const text = source.text.slice(offset);
  const html = await remember(reading, ["markdown", source.file, source.text, shownIn], (inner) =>
    renderMarkdown(inner, { source, text, offset, lang: shownIn, form: "page" }),
  );
  const find: MarkdownFile<unknown>["find"] = (wanted) =>
    source.placeAt(offset + Math.max(0, text.indexOf(wanted)));
  return front && { value: front.value, at: valid.at, lang, html, find };
}

/** Where the YAML ends and the body starts. Null when it is opened and never closed. */
function frontMatterOf(text: string): { end: number; body: number } | null {
  const start = FRONT_MATTER_START.exec(text)?.[0].length;
  if (start === undefined) return { end: 0, body: 0 };
  const closing = /^(---|\.\.\.)[ \t]*$/m.exec(text.slice(start));
  return closing && { end: start + closing.index, body: start + closing.index + closing[0].length };
}
