import type { Paper } from "../library/paper";
import { EntryFault, keysIn, type Entry } from "./bibtex/entry";
import { latexToText, verbatim } from "./bibtex/latex-to-text";
import { readMonth } from "./bibtex/months";
import { readNames } from "./bibtex/read-names";
import { standaloneBibtex } from "./bibtex/standalone-bibtex";
import { classify } from "./classify";
import { arxivUrl, readArxivId, readDoi } from "./identifiers";
import { longKeyId, paperId } from "./paper-id";
import { paperLanguage } from "./paper-language";

function readDay(text: (name: string) => string | undefined): Pick<Paper, "year" | "month" | "day"> {
  const date = /(\d{4})(?:[-/](\d\d?)\b(?:[-/](\d\d?)\b)?)?/.exec(text("date") ?? "");
  const year = Number(/(?<!\d)\d{4}(?!\d)/.exec(text("year") ?? "")?.[0] ?? date?.[1]);
  if (!year) return {};
  const month = readMonth(date?.[2] ?? text("month") ?? "");
  const day = Number(date?.[3] ?? text("day"));
  const exists = month && new Date(Date.UTC(year, month - 1, day)).getUTCDate() === day;
  return { year, month, day: exists ? day : undefined };
}

/** Only web addresses, so that no link can run script. */
export function webUrl(latex = ""): string | undefined {
  return /^https?:\/\/\S+/i.exec(verbatim(latex))?.[0];
}

export const nonEmpty = <Item>(list: Item[] = []): Item[] | undefined => (list.length > 0 ? list : undefined);

/** A dash between two page numbers is a range's. An article number or a DOI keeps its hyphens. */
function readPages(text?: string): string | undefined {
  return text?.replace(/[^,;]+/g, (part) =>
    /^[^/–—-]*[–—-]+[^/–—-]*$/.test(part) ? part.replace(/ ?[-–—]+ ?/, "–") : part,
  );
}

const CHAPTER_NUMBER = /^(?:ch(?:ap(?:ter)?)?\.? ?)?([\d.,– -]+[a-z]?|[IVXL]+|[A-Z][\d.]*)$/i;

/** The fields that may name the venue, in the order in which they are tried. */
export const VENUE_FIELDS = "journal journaltitle booktitle eventtitle school institution howpublished".split(
  " ",
);

export type Warn = (cause: string, remedy: string) => void;

/** The paper as the entry alone describes it. Throws if it has no title. */
export function toPaper(entry: Entry, warn?: Warn): Paper {
  const { type, key, fields } = entry;
  const text = (...names: string[]): string | undefined => {
    const name = names.find((each) => fields.has(each));
    if (!name) return undefined;
    const onUnknown = (command: string): void =>
      warn?.(
        `The ${name} of "${key}" has the unknown command \\${command}, which shows as "${command}".`,
        `Write it out, or define it: @preamble{"\\newcommand{\\${command}}{…}"}.`,
      );
    const isProminent = name === "title" || VENUE_FIELDS.includes(name);
    return latexToText(fields.get(name) ?? "", isProminent ? onUnknown : undefined) || undefined;
  };
  const titled = (title: string, subtitle: string): string | undefined =>
    text(title)?.concat(fields.has(subtitle) ? `: ${text(subtitle) ?? ""}` : "");

  let [title, book] = [titled("title", "subtitle"), titled("booktitle", "booksubtitle")];
  const chapter = /^in(book|collection)$/.test(type) ? text("chapter") : undefined;
  const chapterNumber = chapter && CHAPTER_NUMBER.exec(chapter)?.[1];
  // In BibTeX's own @inbook, `title` is the book's.
  if (chapter && !chapterNumber && (!title || !book || book === title))
    [title, book] = [chapter, book ?? title];
  if (!title) throw new EntryFault("it has no title", "Add a title field.");

  const hasAuthor = fields.has("author");
  const { people, more, guessed } = readNames(fields.get("author") ?? fields.get("editor"));
  if (guessed)
    warn?.(
      `The names in "${key}" are not joined by "and", and are read as ${people.length === 1 ? "one name" : `${people.length} names`}.`,
      'Put "and" between names, and braces around the name of an organisation.',
    );

  const eprint = /arxiv/i.test(text("archiveprefix", "eprinttype") ?? "") ? text("eprint") : undefined;
  const venue =
    text("journal", "journaltitle") ??
    (book === title ? undefined : book) ??
    text("eventtitle", "school", "institution", "howpublished") ??
    (eprint && `arXiv:${eprint.replace(/^arxiv:/i, "")}`);

  const url = webUrl(fields.get("url")) ?? webUrl(fields.get("howpublished"));
  const linkedDoi = url && /^https?:\/\/(dx\.|www\.)?doi\.org\//i.test(url) ? readDoi(url) : undefined;
  const ownDoi = readDoi(fields.get("doi"));
  const doi = ownDoi ?? linkedDoi;
  if (fields.has("doi") && !ownDoi)
    warn?.(
      `The doi of "${key}" is no DOI, and is ignored.`,
      "A DOI looks like 10.1234/abc. Correct it, or delete it.",
    );
  const mentions = [doi, url, venue, text("volume")].filter((each) => each && /arxiv|^abs\//i.test(each));
  const arxiv = [eprint, ...mentions].map((each) => each && readArxivId(each)).find(Boolean);
  const date = readDay(text);

  return {
    id: paperId(key),
    formerIds: nonEmpty([
      ...keysIn(entry, "ids").map(paperId),
      ...[key, ...keysIn(entry, "ids")].flatMap((each) => longKeyId(each) ?? []),
    ]),
    ...classify(entry, venue ?? text("publisher"), text("type")),
    title,
    lang: paperLanguage(text("langid", "language"), title),
    authors: people,
    moreAuthors: more || undefined,
    edited: (!hasAuthor && people.length > 0) || undefined,
    editors: hasAuthor && fields.has("editor") ? nonEmpty(readNames(fields.get("editor")).people) : undefined,
    ...date,
    venue,
    event: text("eventtitle"),
    edition: text("edition"),
    chapter: chapterNumber,
    series: text("series"),
    volume: text("volume"),
    number: text("number", "issue"),
    pages: readPages(text("pages")),
    publisher: text("publisher", "organization"),
    note: text("note") ?? (date.year ? undefined : text("year", "pubstate")),
    doi,
    arxiv,
    url: (linkedDoi ? undefined : url) ?? (eprint && arxivUrl(eprint.replace(/^arxiv:/i, ""))),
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
