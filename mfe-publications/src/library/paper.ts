export const KINDS = [
  "journal",
  "conference",
  "book",
  "chapter",
  "thesis",
  "report",
  "preprint",
  "other",
] as const;
export type Kind = (typeof KINDS)[number];

export interface Person {
  /** With any "von" part. An organisation has nothing else. */
  family: string;
  given?: string;
  suffix?: string;
  userName?: string;
  /** Footnote signs, such as `*` for equal contribution. */
  mark?: string;
}

/** A paper as it is published. All of it is plain text. */
export interface Paper {
  id: string;
  /** From the keys that it had before. */
  formerIds?: string[];
  kind: Kind;
  /** Of a thesis or report: `phd`, `msc`, `bsc`, `report`, or the entry's own words. */
  genre?: string;
  title: string;
  lang: string;
  authors: Person[];
  moreAuthors?: boolean;
  /** It has no authors, so `authors` are its editors. */
  edited?: boolean;
  /** Of the book or proceedings that it is in. */
  editors?: Person[];
  year?: number;
  month?: number;
  day?: number;
  /** The journal, book, proceedings, school or institution. */
  venue?: string;
  /** The conference's name, apart from its proceedings' title. */
  event?: string;
  edition?: string;
  /** A chapter's number. */
  chapter?: string;
  series?: string;
  volume?: string;
  number?: string;
  pages?: string;
  publisher?: string;
  note?: string;
  doi?: string;
  /** With no version. */
  arxiv?: string;
  url?: string;
  isbn?: string;
  issn?: string;
  abstract?: string;
  keywords?: string[];
  /** A name in the downloads folder. */
  pdfFile?: string;
  /** The lab's folder lacks that file, though another host of its downloads may have it. */
  pdfMissing?: boolean;
  /** A PDF on another site. */
  pdfUrl?: string;
  bibtex: string;
}

/** The "overview" document: small, and the only one that a served site's browser reads. */
export interface Overview {
  members: { userName: string; name: string; count: number }[];
  kinds: Kind[];
  years: string[];
}

export function fullName({ given, family, suffix }: Person): string {
  return [given, family, suffix].filter(Boolean).join(" ");
}

/** Family name first, as indexes and reference managers take it. */
export function indexName({ given, family, suffix }: Person): string {
  return [family, given, suffix].filter(Boolean).join(", ");
}

/** As much of year, month and day as is known. */
export function dateParts({ year, month, day }: Paper): string[] {
  return [year, month, day].flatMap((part) => (part ? String(part).padStart(2, "0") : []));
}

export function pageRange({ pages }: Paper): { first?: string; last?: string } {
  const [first, last] = pages?.split("–") ?? [];
  return { first, last };
}

export function doiUrl(doi: string): string {
  return `https://doi.org/${doi.split("/").map(encodeURIComponent).join("/")}`;
}
