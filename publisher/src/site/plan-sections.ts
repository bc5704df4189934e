import { SHELL } from "@labsite/shell";
import type { Place, Report } from "labsite/content";
import { didYouMean } from "../faults/did-you-mean";
import type { SiteReading } from "./read-site-file";
import { readSectionSource, type SectionSource } from "./section-source";

export interface SectionPlan {
  /** Published from the content folder. */
  local: string[];
  elsewhere: Record<string, URL>;
  /** A team's section may be among them, of which there is no build. */
  off: string[];
  /** Where a message about a whole section points: a local one's folder, or else its line in `site.yaml`. */
  placeOf: (name: string) => Place;
}

interface Choices {
  /** The sections that there is a build of. */
  built: string[];
  site: SiteReading;
  contentFolder: string;
  /** From the command line; they outrank `site.yaml`. */
  overrides?: Record<string, SectionSource>;
  inDevelopment?: string[];
}

export function planSections(
  { built, site, contentFolder, overrides, inDevelopment = [] }: Choices,
  report: Report,
): SectionPlan {
  const lineOf = (name: string): Place => site.file?.at("sections", name) ?? { file: "site.yaml", line: 1 };
  const chosen = new Map<string, SectionSource>();
  for (const [name, text] of Object.entries(site.file?.value.sections ?? {})) {
    const place = lineOf(name);
    const source = readSectionSource(text, contentFolder);
    if (!source || /^(on|yes|true|igen)$/i.test(text))
      report.error(
        place,
        `The section "${name}" cannot be "${text}"`,
        "Write off, or the URL or folder that holds its section.json. To switch it on, delete the line.",
      );
    else if (source === "off" && name === SHELL)
      report.error(place, "The shell cannot be switched off", "Switch its pages off under pages_off.");
    else chosen.set(name, source);
    if (chosen.get(name) === "off" && !built.includes(name))
      report.warning(
        place,
        `There is no section "${name}" here to switch off`,
        didYouMean(name, built) ??
          `The sections here are: ${built.join(", ")}. If it is a team's, delete the line once no page uses its blocks.`,
      );
  }
  for (const [name, source] of Object.entries(overrides ?? {})) chosen.set(name, source);
  for (const name of inDevelopment) chosen.delete(name);

  return {
    local: built.filter((name) => !chosen.has(name)),
    elsewhere: Object.fromEntries(
      [...chosen].flatMap(([name, source]) => (source === "off" ? [] : [[name, source]])),
    ),
    off: [...chosen].flatMap(([name, source]) => (source === "off" ? name : [])),
    placeOf: (name) => (chosen.has(name) ? lineOf(name) : { file: name, line: 1 }),
  };
}
