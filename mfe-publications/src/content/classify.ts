import type { Kind, Paper } from "../library/paper";
import type { Entry } from "./bibtex/entry";

const TYPES: [Kind, RegExp][] = [
  ["journal", /^article$/],
  ["conference", /^(inproceedings|conference)$/],
  ["book", /^(mv)?(book|booklet|collection|proceedings|reference)$/],
  ["chapter", /^(inbook|incollection|inreference|bookinbook)$/],
  ["thesis", /thesis$/],
  ["report", /^(tech)?report$/],
  ["preprint", /^unpublished$/],
];

/** Entry types, and biblatex's keywords for the `type` field. */
const GENRES = new Map([
  ["phdthesis", "phd"],
  ["mastersthesis", "msc"],
  ["mathesis", "msc"],
  ["bachelorsthesis", "bsc"],
  ["bathesis", "bsc"],
  ["techreport", "report"],
]);

const PREPRINT_SERVER = /^(corr|arxiv|biorxiv|medrxiv)\b|\bpreprints?\b|\beprint archive\b/i;

export function classify({ type }: Entry, venue = "", ownGenre?: string): Pick<Paper, "kind" | "genre"> {
  const kind = TYPES.find(([, types]) => types.test(type))?.[0] ?? "other";
  if (kind === "thesis" || kind === "report")
    return { kind, genre: GENRES.get(ownGenre ?? type) ?? ownGenre };
  return {
    kind: (kind === "journal" || kind === "other") && PREPRINT_SERVER.test(venue) ? "preprint" : kind,
  };
}
