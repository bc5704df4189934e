import type { Lang } from "labsite/section";
import {
  sectionFilePath,
  type PublishedSearchEntry,
  type Release,
  type ReleaseIndex,
} from "../../release/release";
import type { Releases } from "../releases";

function listed<Item extends { path: string; ownApiOnly?: boolean }>(
  { setup, locate }: Releases,
  itemsOf: (release: Release) => Item[],
): Item[] {
  return setup.releases
    .flatMap(itemsOf)
    .filter(({ path, ownApiOnly }) => !(ownApiOnly && setup.outsideApi) && locate(path) !== "off");
}

/** The pages of all sections that this site shows and wants found. */
export function listedPages(releases: Releases): string[] {
  return listed(
    releases,
    ({ name, index }) => releases.readJson<ReleaseIndex>(sectionFilePath(name, `files/${index}`)).pages,
  )
    .filter(({ unlisted }) => !unlisted)
    .map(({ path }) => path);
}

const entryLists = new WeakMap<Releases, Partial<Record<Lang, PublishedSearchEntry[]>>>();

/** The same list each time, so that the search can keep what it derives from it. */
export function searchEntries(releases: Releases, lang: Lang): PublishedSearchEntry[] {
  const lists = entryLists.get(releases) ?? {};
  entryLists.set(releases, lists);
  return (lists[lang] ??= listed(releases, ({ name, search }) =>
    releases.readJson<PublishedSearchEntry[]>(sectionFilePath(name, `files/${search[lang]}`)),
  ));
}
