import type { ResourceContext } from "labsite/section";
import { doiUrl, fullName, type Paper } from "./paper";

type Translate = ResourceContext["t"];

const GENRES = ["phd", "msc", "bsc", "report"];
const sentence = (text: string): string => (!text || /[.?!]$/.test(text) ? text : `${text}.`);

export function genreOf({ genre }: Paper, t: Translate): string | undefined {
  return genre && GENRES.includes(genre) ? t(`genre.${genre}`) : genre;
}

/** Where and when it appeared: "Journal of Examples, vol. 3, pp. 1–12, 2026." */
export function describePaper(paper: Paper, t: Translate): string {
  const { kind, venue, series, volume, number, pages, publisher, note, year } = paper;
  const parts = [
    genreOf(paper, t),
    venue,
    series,
    volume && t(kind === "journal" ? "details.journalVolume" : "details.volume", { volume }),
    number && t("details.number", { number }),
    pages && t(pages.includes("–") ? "details.pages" : "details.page", { pages }),
    kind !== "journal" && publisher !== venue && publisher,
    (!year || (!venue && !publisher)) && note,
    year,
  ];
  return sentence(parts.filter(Boolean).join(", "));
}

/** One line for a reference list. */
export function plainCitation(paper: Paper, t: Translate): string {
  const names = paper.authors.map(fullName);
  const last = paper.moreAuthors || names.length < 2 ? undefined : names.pop();
  const authors = [
    names.join(", "),
    last && `${t("and")} ${last}`,
    paper.moreAuthors && t("others"),
    paper.edited && t("editors", { count: paper.authors.length }),
  ];
  return [
    sentence(authors.filter(Boolean).join(" ")),
    sentence(paper.title),
    describePaper(paper, t),
    paper.doi && doiUrl(paper.doi),
  ]
    .filter(Boolean)
    .join(" ");
}
