import { ENGLISH, type Language } from "@labsite/shared";
import type { Place } from "labsite/content";
import type { FileReading } from "../read/reading";
import { languageName } from "./missing-translations";
import { appliesTo, textFilesOf, type Catalogs } from "./read-catalogs";

/** Every section names the same place with the same words, so that the warning is printed once. */
function languagesPlace({ folder }: FileReading): Place {
  const entry = folder.find("site.yaml") ?? folder.find("site.yml");
  const lines = entry?.isFile ? folder.read(entry).toString().split("\n") : [];
  const index = lines.findIndex((line) => line.startsWith("languages"));
  return { file: entry?.file ?? "site.yaml", line: Math.max(index, 0) + 1 };
}

/** Warns of the site's languages that lack texts, and of files of texts that no page would show. */
export function checkTexts(
  reading: FileReading,
  section: string,
  { own }: Catalogs,
  ofSite: Language[],
): void {
  const { report, taken } = reading;
  for (const lang of ofSite.filter((each) => own[each]?.untranslated.size))
    report.warning(
      languagesPlace(reading),
      `Some of the interface has no ${languageName(lang)} text, and shows in ${languageName(ENGLISH)}`,
      `Run labsite texts ${lang}, and translate the files that it writes.`,
    );

  const published = Object.keys(own);
  for (const [tag, file] of textFilesOf(reading, section)) {
    if (published.some((lang) => appliesTo(tag, lang))) continue;
    taken.add(file);
    report.warning(
      { file, line: 1 },
      `This file is not used: ${section} is not published in ${languageName(tag)} (${tag})`,
      ofSite.some((lang) => appliesTo(tag, lang))
        ? `Its build can only have ${published.join(" and ")}. Ask its team for a build with contract: 2.`
        : `Add ${tag} to "languages" in site.yaml, or name the file for one of: ${ofSite.join(", ")}.`,
    );
  }
}
