import { UserError } from "@labsite/renderer";
import type { Language } from "@labsite/shared";
import { hasErrors, reportTo, type Fault } from "../faults/fault";
import { formatFaults } from "../faults/format-faults";
import { ContentFolder } from "../read/content-folder";
import type { SectionBuild } from "../release/load-build";
import { readCatalogs, SLIP, type SectionTexts } from "./read-catalogs";

/** The bonus slips' texts that a language has, as the lab words them in the shell's file. */
export function readSlipTexts(
  shell: SectionBuild,
  contentFolder: string,
  lang: Language,
): Record<string, string> {
  const faults: Fault[] = [];
  const report = reportTo(faults);
  const reading = { folder: new ContentFolder(contentFolder, report), report, taken: new Set<string>() };
  const { all, untranslated } = readCatalogs(reading, shell, [lang]).own[lang] as SectionTexts;
  if (hasErrors(faults))
    throw new UserError(
      formatFaults(faults, { contentFolder }).join("\n"),
      "Mend the texts, then try again.",
    );
  const texts = [...all].filter(([key, { path }]) => path[0] === SLIP && !untranslated.has(key));
  return Object.fromEntries(texts.map(([, { path, text }]) => [path.slice(1).join("."), text]));
}
