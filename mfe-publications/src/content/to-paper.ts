import type { Paper } from "../library/paper";
import { keysIn, type Entry } from "./bibtex/entry";
import { latexToText, verbatim } from "./bibtex/latex-to-text";
import { readMonth } from "./bibtex/months";
import { readNames } from "./bibtex/read-names";
import { standaloneBibtex } from "./bibtex/standalone-bibtex";
import { classify } from "./classify";
import { paperId } from "./paper-id";

const LANGUAGE_NAMES: [string, RegExp][] = [
  ["hu", /^(hun|magyar)/],
  ["de", /^(n?german|deu)/],
  ["fr", /^(french|fra)/],
  ["es", /^(spanish|spa$)/],
  ["it", /^ita/],
];

function languageCode(name = ""): string {
  const lower = name.toLowerCase();
  return /^[a-z]{2}\b/.exec(lower)?.[0] ?? LANGUAGE_NAMES.find(([, names]) => names.test(lower))?.[0] ?? "en";
}

function readDay(text: (name: string) => string | undefined): Pick<Paper, "year" | "month" | "day"> {
  const date = /(\d{4})(?:[-/](\d\d?)\b(?:[-/](\d\d?)\b)?)?/.exec(text("date") ?? "");
  const year = Number(/(?<!\d)\d{4}(?!\d)/.exec(text("year") ?? "")?.[0] ?? date?.[1]);
  if (!year) return {};
  const month = readMonth(date?.[2] ?? text("month") ?? "");
  const day = Number(date?.[3] ?? text("day"));
  const exists = month && new Date(Date.UTC(year, month - 1, day)).getUTCDate() === day;
  return { year, month, day: exists ? day : undefined };
}

function readDoi(text = ""): string | undefined {
  return /10\.\d{4,9}\/\S+/.exec(verbatim(text).replace(/%2F/gi, "/"))?.[0];
}

/** Only web addresses, so that no link can run script. */
export function webUrl(latex = ""): string | undefined {
  return /^https?:\/\/\S+/i.exec(verbatim(latex))?.[0];
}

const nonEmpty = (list: string[] = []): string[] | undefined => (list.length > 0 ? list : undefined);

/** Everything that the entry itself tells. Throws the cause when that makes no paper. */
export function toPaper(entry: Entry): Paper {
  const { fields } = entry;
  const text = (...names: string[]): string | undefined =>
    latexToText(fields.get(names.find((name) => fields.has(name)) ?? "") ?? "") || undefined;
  const titled = (title: string, subtitle: string): string | undefined =>
    text(title)?.concat(fields.has(subtitle) ? `: ${text(subtitle) ?? ""}` : "");

  const title = titled("title", "subtitle");
  if (!title) throw new Error("it has no title");

  const { people, more } = readNames(fields.get("author") ?? fields.get("editor"));
  const eprint = /arxiv/i.test(text("archiveprefix", "eprinttype") ?? "") ? text("eprint") : undefined;
  const book = titled("booktitle", "booksubtitle");
  const venue =
    text("journal", "journaltitle") ??
    (book === title ? undefined : book) ??
    text("eventtitle", "school", "institution", "howpublished") ??
    (eprint && `arXiv:${eprint}`);
  const url = webUrl(fields.get("url")) ?? webUrl(fields.get("howpublished"));
  const isDoiLink = /^https?:\/\/(dx\.)?doi\.org\//i.test(url ?? "");
  const date = readDay(text);

  return {
    id: paperId(entry.key),
    formerIds: nonEmpty(keysIn(entry, "ids").map(paperId)),
    ...classify(entry, venue ?? text("publisher"), text("type")),
    title,
    lang: languageCode(text("langid", "language")),
    authors: people,
    moreAuthors: more || undefined,
    edited: (!fields.has("author") && people.length > 0) || undefined,
    ...date,
    venue,
    series: text("series"),
    volume: text("volume"),
    number: text("number", "issue"),
    pages: text("pages")?.replace(/ ?[-–—]+ ?/g, "–"),
    publisher: text("publisher", "organization"),
    note: text("note") ?? (date.year ? undefined : text("year", "pubstate")),
    doi: readDoi(fields.get("doi") ?? (isDoiLink ? url : "")),
    url: (isDoiLink ? undefined : url) ?? (eprint && `https://arxiv.org/abs/${encodeURI(eprint)}`),
    isbn: text("isbn"),
    issn: text("issn"),
    abstract: text("abstract"),
    keywords: nonEmpty([
      ...new Set(
        text("keywords", "keyword")
          ?.split(/ ?[,;] ?/)
          .filter(Boolean),
      ),
    ]),
    bibtex: standaloneBibtex(entry),
  };
}
