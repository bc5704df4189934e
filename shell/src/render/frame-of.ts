import type { Lang } from "labsite/section";
import { pinned } from "../app/site-map";
import type { Frame } from "../frame/frame";
import { sectionFilePath, SHELL } from "../release/release";
import type { SiteView } from "../release/site-view";
import type { Releases } from "./releases";

/** The lab's frame, with the entries that sections suggest for its menu. */
export function frameOf({ readJson }: Releases, { setup, releases, maps }: SiteView, lang: Lang): Frame {
  const frame = readJson<Frame>(sectionFilePath(SHELL, `files/${pinned(maps[lang], SHELL).data.frame}`));
  // With no menu in site.yaml every section suggests entries; with one, only those that the lab has added.
  const suggesting = releases.filter(
    ({ name }) => frame.menu.length === 0 || setup.settings.suggestMenuFrom.includes(name),
  );
  const suggested = suggesting
    .flatMap(({ menu }) => menu.map(({ path, label }) => ({ to: path, label: label[lang] })))
    .filter(({ to }) => !frame.menu.some((entry) => entry.to === to));
  return { ...frame, menu: [...frame.menu, ...suggested] };
}
