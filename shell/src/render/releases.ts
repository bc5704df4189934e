import { readFileSync } from "node:fs";
import path from "node:path";
import { SERVER_FILE } from "@labsite/shared";
import { shortHash } from "@labsite/shared/build/short-hash";
import type { i18n } from "i18next";
import type { Language } from "labsite/section";
import { LRUCache } from "lru-cache";
import { createModuleLoader, type Container, type ModuleLoader } from "../federation/create-module-loader";
import { sectionFilePath, SECTIONS_PATH } from "../release/release";
import { createSharedI18n } from "./create-shared-i18n";
import type { RenderSetup } from "./renderer-contract";
import { createResourceMatcher, type ResourceMatcher } from "./resource-matcher";

/** Of JSON text. A document counts as a quarter of it at most, so that a huge one is not parsed for each request. */
const MAX_KEPT_CHARACTERS = 32 * 2 ** 20;

/** What a worker has loaded. Every set of releases with the same builds shares it. */
export interface Loaded {
  modules: ModuleLoader;
  /** Both take the file's site path. */
  readText: (path: string) => string;
  readJson: <Value>(path: string) => Value;
  /** Forgets the documents that none of these sets has. */
  keepOnly: (setups: RenderSetup[]) => void;
}

/** One set of releases. */
export interface Releases extends Loaded {
  setup: RenderSetup;
  /** A set has instances of its own, since content can reword any text. */
  i18nIn: (lang: Language) => i18n;
  matchResource: ResourceMatcher;
}

export function openReleases(setup: RenderSetup, loaded: Loaded): Releases {
  const translators = new Map<Language, i18n>();
  function i18nIn(lang: Language): i18n {
    if (!translators.has(lang)) translators.set(lang, createSharedI18n(lang));
    return translators.get(lang) as i18n;
  }
  return { ...loaded, setup, i18nIn, matchResource: createResourceMatcher(setup) };
}

export function loadBuilds({ mirror, releases }: RenderSetup): Loaded {
  const fileOf = (sitePath: string): string =>
    path.resolve(mirror, `.${sitePath.slice(SECTIONS_PATH.length)}`);
  const texts = new Map<string, string>();
  const documents = new LRUCache<string, { value: unknown }>({ maxSize: MAX_KEPT_CHARACTERS });

  function parse(sitePath: string): { value: unknown } {
    const bytes = readFileSync(fileOf(sitePath));
    // A restart serves before the mirror has been checked.
    const hash = /\/files\/(\w+)\.json$/.exec(sitePath)?.[1];
    if (hash && hash !== shortHash(bytes)) throw new Error(`${sitePath} does not match its hash.`);
    const document = { value: JSON.parse(bytes.toString()) as unknown };
    documents.set(sitePath, document, { size: Math.min(bytes.length, MAX_KEPT_CHARACTERS / 4) });
    return document;
  }

  function containerOf(section: string): Container {
    const build = releases.find(({ name }) => name === section)?.build;
    const file = fileOf(sectionFilePath(section, `builds/${build}/${SERVER_FILE}`));
    return process.getBuiltinModule("node:module").createRequire(file)(file) as Container;
  }

  return {
    modules: createModuleLoader(
      releases.map(({ name }) => name),
      containerOf,
    ),
    readText(sitePath) {
      if (!texts.has(sitePath)) texts.set(sitePath, readFileSync(fileOf(sitePath), "utf8"));
      return texts.get(sitePath) as string;
    },
    readJson: <Value>(sitePath: string) => (documents.get(sitePath) ?? parse(sitePath)).value as Value,
    keepOnly(setups) {
      const open = setups.flatMap((setup) => setup.releases);
      for (const sitePath of [...documents.keys()]) {
        const isInUse = open.some(
          ({ name, files }) => files[sitePath.slice(sectionFilePath(name, "").length)],
        );
        if (!isInUse) documents.delete(sitePath);
      }
    },
  };
}
