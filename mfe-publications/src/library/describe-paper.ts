import type { Language, ResourceContext } from "labsite/section";
import { joinList, listSeparator } from "labsite/text";
import { doiUrl, fullName, type Paper, type Person } from "./paper";

type Translate = ResourceContext["t"];

const GENRES = ["phd", "msc", "bsc", "report"];
const sentence = (text: string): string => (!text || /[.?!。？！؟]$/.test(text) ? text : `${text}.`);

export function genreOf({ genre }: Paper, t: Translate): string | undefined {
  return genre && GENRES.includes(genre) ? t(`genre.${genre}`) : genre;
}

/** The field holds "2", "Second" or a whole phrase. */
function describeEdition(edition: string, t: Translate): string {
  if (/^\d+$/.test(edition)) return t("details.edition", { edition });
  return edition.includes(" ") ? edition : t("details.namedEdition", { edition });
}

/** Where and when it appeared: "Journal of Examples, vol. 3, pp. 1–12, 2026." */
export function describePaper(paper: Paper, t: Translate, editors?: string): string {
  const { kind, venue, edition, chapter, series, volume, number, pages, publisher, note, year } = paper;
  const parts = [
    genreOf(paper, t),
    venue,
    editors,
    edition && describeEdition(edition, t),
    series,
    volume && t(kind === "journal" ? "details.journalVolume" : "details.volume", { volume }),
    number && t("details.number", { number }),
    chapter && t("details.chapter", { chapter }),
    pages && t(pages.includes("–") ? "details.pages" : "details.page", { pages }),
    kind !== "journal" && publisher !== venue && publisher,
    (!year || (!venue && !publisher)) && note,
    year,
  ];
  return sentence(parts.filter(Boolean).join(", "));
}

/** One line for a reference list. */
export function plainCitation(paper: Paper, t: Translate, lang: Language): string {
  const { authors, moreAuthors, edited, editors } = paper;
  const listNames = (people: Person[], more?: boolean): string => {
    const names = people.map(fullName);
    return more ? `${names.join(listSeparator(lang))} ${t("others")}`.trim() : joinList(names, lang);
  };
  const asEditors = (people: Person[], more?: boolean): string =>
    `${listNames(people, more)} ${t("editors", { count: people.length })}`;
  return [
    sentence(edited ? asEditors(authors, moreAuthors) : listNames(authors, moreAuthors)),
    sentence(paper.title),
    describePaper(paper, t, editors && asEditors(editors)),
    paper.doi && doiUrl(paper.doi),
  ]
    .filter(Boolean)
    .join(" ");
}
