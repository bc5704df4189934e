import { readdirSync } from "node:fs";
import path from "node:path";
import { readJson } from "@labsite/publisher";
import { packageRoot } from "@labsite/renderer";
import { nearestLanguage, type Language } from "@labsite/shared";

/** A new section's `overview.yaml`. A language that the sample lacks starts with the English text. */
export function sampleContent(languages: Language[]): string {
  const folder = path.join(packageRoot(), "cli/templates/section-content/i18n");
  const shipped = readdirSync(folder).map((file) => path.parse(file).name);
  const textIn = (lang: Language, key: string): string | undefined =>
    readJson<Record<string, string>>(path.join(folder, `${nearestLanguage(lang, shipped)}.json`))?.[key];
  const text = (key: string, indent: number): string =>
    languages
      .map((lang) => (languages.length > 1 ? `\n${" ".repeat(indent)}${lang}: ` : " ") + textIn(lang, key))
      .join("");

  return `lead:${text("lead", 2)}
items:
  - title:${text("editTitle", 6)}
    text:${text("editText", 6)}
  - title:${text("changeTitle", 6)}
    text:${text("changeText", 6)}
`;
}
