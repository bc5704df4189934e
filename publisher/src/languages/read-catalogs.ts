import { readdirSync } from "node:fs";
import path from "node:path";
import { asContract2, packageRoot } from "@labsite/renderer";
import {
  byLanguage,
  canonicalTag,
  catalogFile,
  ENGLISH,
  isSameWriting,
  nearestLanguage,
  type Catalog,
  type Language,
} from "@labsite/shared";
import { SHELL } from "@labsite/shell";
import { reportTo } from "../faults/fault";
import type { FileReading } from "../read/reading";
import type { SectionBuild } from "../release/load-build";
import { readJson } from "../store/read-json";
import { catalogOf, nameOf, textsOf, type TextList } from "./catalog-texts";
import { readTextFile } from "./read-text-file";

/** The folder of a section's content that holds the lab's own texts. */
export const TEXTS_FOLDER = "i18n";

/** The group of the shell's texts that has those of the printed bonus slips. */
export const SLIP = "slip";

/** A section's texts in one language: the nearest catalog of its build, the lab's over it, and English for the rest. */
export interface SectionTexts {
  all: TextList;
  /** Those of `all` that are in English, for lack of a translation. */
  untranslated: TextList;
  /** Whether they are anything but a catalog of the build. */
  differFromBuild: boolean;
}

export interface Catalogs {
  /** In English too, whatever the site's languages. */
  own: Record<Language, SectionTexts>;
  /** For the content module: with the texts of the parts that all sections share. */
  published: Record<Language, Catalog>;
}

/** The lab's files of texts for a section, by their tag. */
export function textFilesOf({ folder }: Pick<FileReading, "folder">, section: string): Map<Language, string> {
  const files = folder.namesIn(`${section}/${TEXTS_FOLDER}`).flatMap((name) => {
    const tag = canonicalTag(/^(.+)\.ya?ml$/i.exec(name)?.[1] ?? "");
    return tag ? [[tag, `${section}/${TEXTS_FOLDER}/${name}`] as const] : [];
  });
  return new Map(files);
}

/** Whether a file for `tag` applies to `lang`, as `pt` does to `pt-BR`. */
export const appliesTo = (tag: Language, lang: Language): boolean =>
  `${lang}-`.startsWith(`${tag}-`) && isSameWriting(tag, lang);

/** A folder that has `assets/i18n`. Its keys stand under `group`, if it has one. */
interface Built {
  folder: string;
  catalogs: Language[];
  group?: string;
}

/** Nothing, if no catalog is in the language's own writing. */
function builtTexts({ folder, catalogs, group }: Built, lang: Language): TextList {
  const nearest = nearestLanguage(lang, catalogs);
  const catalog = isSameWriting(nearest, lang) ? readJson(path.join(folder, catalogFile(nearest))) : null;
  return textsOf(catalog, group ? [group] : []);
}

function ofPackage(name: string, group?: string): Built {
  const folder = path.join(packageRoot(), name);
  const files = readdirSync(path.dirname(path.join(folder, catalogFile(ENGLISH))));
  return { folder, group, catalogs: files.flatMap((file) => canonicalTag(path.parse(file).name) ?? []) };
}

function readTexts(
  reading: FileReading,
  section: string,
  built: Built[],
  languages: Language[],
): Catalogs["own"] {
  const builtIn = (lang: Language): TextList => new Map(built.flatMap((part) => [...builtTexts(part, lang)]));
  const files = [...textFilesOf(reading, section)].sort(([a], [b]) => a.length - b.length);
  const builtEnglish = builtIn(ENGLISH);

  function translatedIn(lang: Language): { texts: TextList; isReworded: boolean } {
    const texts = builtIn(lang);
    const originals = new Map([...texts, ...builtEnglish]);
    const applying = files.filter(([tag]) => appliesTo(tag, lang));
    for (const [tag, file] of applying) {
      const target = { lang: tag, originals, earlier: texts };
      for (const entry of readTextFile(reading, file.replace(/\.\w+$/, ""), target)) texts.set(...entry);
    }
    return { texts, isReworded: applying.length > 0 };
  }

  const english = translatedIn(ENGLISH).texts;
  return byLanguage([...new Set([...languages, ENGLISH])], (lang) => {
    const { texts, isReworded } = translatedIn(lang);
    const names = new Set([...texts.keys()].map(nameOf));
    const missing = [...english].filter(([key]) => !names.has(nameOf(key)));
    return {
      all: new Map([...texts, ...missing]),
      untranslated: new Map(isSameWriting(lang, ENGLISH) ? [] : missing),
      differFromBuild: isReworded || missing.length > 0,
    };
  });
}

export function readCatalogs(
  reading: FileReading,
  { name, folder, record }: SectionBuild,
  languages: Language[],
): Catalogs {
  const built = { folder, catalogs: asContract2(record).catalogs ?? [] };
  const own = readTexts(reading, name, name === SHELL ? [built, ofPackage("api", SLIP)] : [built], languages);
  // A lab rewords the shared parts in the shell's files, whose faults the shell reports.
  const shared = readTexts(
    { folder: reading.folder, report: reportTo([]), taken: new Set() },
    SHELL,
    [ofPackage("shared")],
    languages,
  );
  const catalogIn = (texts: Catalogs["own"], lang: Language): Catalog =>
    catalogOf((texts[lang] as SectionTexts).all);
  return {
    own,
    published: byLanguage(languages, (lang) => ({ ...catalogIn(shared, lang), ...catalogIn(own, lang) })),
  };
}
