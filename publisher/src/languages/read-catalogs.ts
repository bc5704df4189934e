import path from "node:path";
import { asContract2, packageRoot } from "@labsite/renderer";
import {
  byLanguage,
  catalogFile,
  ENGLISH,
  nearestLanguage,
  type Catalog,
  type Language,
} from "@labsite/shared";
import type { SectionBuild } from "../release/load-build";
import { readJson } from "../store/read-json";

/** A section's texts in each language, with those of the parts that all sections share. */
export function readCatalogs(
  { folder, record }: SectionBuild,
  languages: Language[],
): Record<Language, Catalog> {
  const shared = path.join(packageRoot(), "shared");
  const read = (from: string, lang: Language): Catalog | null => readJson(path.join(from, catalogFile(lang)));
  return byLanguage(languages, (lang) => {
    const nearest = nearestLanguage(lang, asContract2(record).catalogs ?? []);
    return { ...(read(shared, nearest) ?? read(shared, ENGLISH)), ...read(folder, nearest) };
  });
}
