import { translated, type Localized, type Phrase, type SearchEntry } from "labsite/content";
import type { HomeFile } from "./home-schema";

const heading = (part: string): Localized<string> => translated(`home.${part}`);

/** An entry for the first screen, and one for each written part. The people section has the members'. */
export function homeSearchEntries(home: HomeFile, labName: Phrase | Localized<Phrase>): SearchEntry[] {
  const { eyebrow, headline, lead, mission, alumni, story, spin_offs: spinOffs } = home;
  const group = translated("search.pages");
  const parts = [
    mission && { path: "/#mission", title: heading("mission"), keywords: [mission] },
    alumni && { path: "/#alumni", title: heading("alumni"), keywords: [alumni] },
    story && { path: "/#story", title: story.title, keywords: [story] },
    ...spinOffs.map(({ name, founded, description }) => ({
      path: "/#spin-offs",
      title: name,
      detail: description,
      keywords: [heading("spinOffs"), founded],
    })),
  ];
  return [
    { group, path: "/", title: labName, detail: lead, keywords: [eyebrow, headline] },
    ...parts.flatMap((part) => (part ? { group, ...part } : [])),
  ];
}
