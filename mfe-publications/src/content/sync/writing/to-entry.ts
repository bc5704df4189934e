import type { Person } from "../../../library/paper";
import { formatField, type Entry } from "../../bibtex/entry";
import { MONTHS } from "../../bibtex/months";
import type { Details, WorkType } from "../details";
import { arxivIdOf } from "../preprint-servers";
import { escapeLatex, escapeVerbatim } from "./escape-latex";

export type NewEntry = Omit<Entry, "place">;

/** Below the reader's limit for one field, with room for some 8,000 authors. */
const MAX_NAMES_LENGTH = 190_000;

const VENUE_FIELDS: Partial<Record<WorkType, string>> = {
  article: "journal",
  inproceedings: "booktitle",
  incollection: "booktitle",
  phdthesis: "school",
  mastersthesis: "school",
  thesis: "school",
  techreport: "institution",
};

function nameOf({ family, given, suffix }: Person): string {
  if (!given) return `{${escapeLatex(family)}}`;
  const guarded = (part: string): string => (/,|=|\b(and|others)\b/i.test(part) ? `{${part}}` : part);
  return [family, suffix, given].flatMap((part) => (part ? guarded(escapeLatex(part)) : [])).join(", ");
}

function namesOf(people: Person[] = [], more = false): string {
  let length = 0;
  const names = people.map(nameOf).filter((name) => (length += name.length + 5) < MAX_NAMES_LENGTH);
  return [...names, ...(more || names.length < people.length ? ["others"] : [])].join(" and ");
}

/** Braces keep a bibliography style from putting "IoT" in lower case. */
function titleOf(title: string): string {
  const latex = escapeLatex(title);
  if (!/\p{Ll}/u.test(title)) return latex;
  return latex.replace(/[\p{L}\p{N}]+/gu, (word) => (/.\p{Lu}/u.test(word) ? `{${word}}` : word));
}

/** The list knows a preprint by its venue. */
function venueOf({ type, venue = "" }: Details): string {
  if (type !== "preprint" || /^(bio|med)rxiv$|\bpreprints?\b/i.test(venue)) return venue;
  return venue ? `${venue} preprint` : "Preprint";
}

export function toEntry(key: string, details: Details): NewEntry {
  const { type, date, doi, preprints, language = "" } = details;
  const eprint = arxivIdOf(doi);
  const hasPublisher = type === "book" || type === "incollection" || type === "inproceedings";
  const text = (value = ""): string => escapeLatex(value);
  const fields = {
    author: namesOf(details.authors, details.moreAuthors),
    editor: namesOf(details.editors),
    title: titleOf(details.title),
    [VENUE_FIELDS[type] ?? "howpublished"]: eprint ? "" : text(venueOf(details)),
    year: String(date?.year ?? ""),
    month: MONTHS[(date?.month ?? 0) - 1],
    day: String(date?.day ?? ""),
    volume: text(details.volume),
    number: text(details.number),
    pages: text(details.pages).replace(/^(\w+) ?[-–] ?(\w+)$/, "$1--$2"),
    publisher: hasPublisher || !details.venue ? text(details.publisher) : "",
    isbn: text(details.isbn),
    issn: text(details.issn),
    eprint: eprint && text(eprint),
    archiveprefix: eprint && "arXiv",
    doi: escapeVerbatim(doi ?? ""),
    url: doi ? "" : escapeVerbatim(details.url ?? ""),
    preprint: preprints.map(escapeVerbatim).join(" "),
    published: escapeVerbatim(details.published ?? ""),
    // English is what a reader of BibTeX assumes.
    langid: /^(?!en)[a-z]{2}(?![a-z])/.exec(language)?.[0],
    abstract: text(details.abstract),
  };
  return {
    type: type === "preprint" ? "misc" : type,
    key,
    fields: new Map(Object.entries(fields).filter((field): field is [string, string] => Boolean(field[1]))),
  };
}

/** Reading the result gives the same entry again. */
export function formatEntry({ type, key, fields }: NewEntry): string {
  const lines = [...fields].map((field) => `${formatField(field)},\n`);
  return `@${type}{${key},\n${lines.join("")}}\n`;
}
