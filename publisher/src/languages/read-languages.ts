import { settingsOf, siteFileSchema } from "@labsite/shell";
import { reportTo } from "../faults/fault";
import { ContentFolder } from "../read/content-folder";
import type { SiteLanguages } from "../read/reading";
import { readSource, type Source } from "../read/source";
import { parseYaml } from "../read/yaml/parse-yaml";

const SETTING = /^(languages|default_language|math|frame_origins):.*(\n[ \t-].*)*/gm;

/** Each section of each publish asks. */
let last: { text: string | undefined; languages: SiteLanguages } | undefined;

/**
 * Every other file, and the rest of `site.yaml`, can only be read once these are known. So they are
 * found whatever else is wrong with that file, which its own reader reports.
 */
export function readLanguages(contentFolder: string): SiteLanguages {
  const report = reportTo([]);
  const folder = new ContentFolder(contentFolder, report);
  const entry = folder.find("site.yaml") ?? folder.find("site.yml");
  const source = entry?.isFile ? readSource({ folder, report, taken: new Set() }, entry) : null;
  if (!last || last.text !== source?.text) last = { text: source?.text, languages: languagesIn(source) };
  return last.languages;
}

function languagesIn(source: Source | null): SiteLanguages {
  const report = reportTo([]);
  const tree =
    source &&
    (parseYaml(source, report) ??
      parseYaml({ ...source, text: source.text.match(SETTING)?.join("\n") ?? "" }, report));

  const written = (tree?.value ?? {}) as Record<string, unknown>;
  const tags = [written.languages ?? []]
    .flat()
    .flatMap((tag) => siteFileSchema.shape.languages.safeParse(tag).data ?? []);
  const first = siteFileSchema.shape.default_language.safeParse(written.default_language).data;
  const { languages, listsLanguages, defaultLang } = settingsOf({
    languages: [...new Set(tags)],
    default_language: first,
  });
  const markdown = {
    latex: siteFileSchema.shape.math.safeParse(written.math).data === "latex",
    frameOrigins: siteFileSchema.shape.frame_origins.safeParse(written.frame_origins).data ?? [],
  };
  return { listsLanguages, languages: [...new Set([defaultLang, ...languages])], markdown };
}
