import type { Person } from "../../library/paper";
import { searchWords } from "../../library/search-words";
import { readDoi } from "../identifiers";

/** BibTeX's entry types, and `preprint`, which is written as `@misc`. */
export type WorkType =
  | "article"
  | "inproceedings"
  | "book"
  | "incollection"
  | "phdthesis"
  | "mastersthesis"
  | "thesis"
  | "techreport"
  | "preprint"
  | "misc";

/** What a service tells of a work, as plain text. DOIs are in lower case. */
export interface Details {
  type: WorkType;
  title: string;
  authors: Person[];
  moreAuthors?: boolean;
  editors?: Person[];
  date?: { year: number; month?: number; day?: number };
  venue?: string;
  publisher?: string;
  volume?: string;
  number?: string;
  pages?: string;
  isbn?: string;
  issn?: string;
  language?: string;
  abstract?: string;
  url?: string;
  doi?: string;
  /** The DOIs of an article's preprints. */
  preprints: string[];
  /** The DOI of a preprint's article. */
  published?: string;
}

/** As much of a date as is valid. */
export function dateOf(parts: unknown[] = []): Details["date"] {
  const [year = 0, month = 0, day = 0] = parts.map((part) =>
    /^\d{1,4}$/.test(String(part)) ? Number(part) : 0,
  );
  if (year < 1000) return undefined;
  if (month < 1 || month > 12) return { year };
  return day >= 1 && day <= 31 ? { year, month, day } : { year, month };
}

/** Equal for titles that differ only in letter case, accents and punctuation. */
export function titleKey(title: string): string {
  return searchWords(title).join(" ") || title;
}

export function doiIn(text?: string | null): string | undefined {
  return readDoi(text ?? "")?.toLowerCase();
}
