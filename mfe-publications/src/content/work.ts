import type { Paper } from "../library/paper";
import type { Note } from "./additions/read-additions";
import type { Entry } from "./bibtex/entry";
import { readIdentifier } from "./identifiers";

/** An entry on its way to the list. Several may turn out to be one paper. */
export interface Work {
  entry: Entry;
  paper: Paper;
  /** What `papers.yaml` says of it. */
  notes: Note[];
}

const SYNCED_FILE = /^(?:[^/]+\/)?orcid\.bib$/;

export const isSynced = ({ place }: Entry): boolean => SYNCED_FILE.test(place.file);

/** An unpublished manuscript or talk counts only if it has a venue, an id or a URL. */
export function isPreprint({ kind, venue, doi, arxiv, url }: Paper): boolean {
  if (kind === "preprint") return Boolean(venue ?? doi ?? arxiv ?? url);
  return Boolean(arxiv) && !venue && (kind === "journal" || kind === "other");
}

/** The other versions that an entry names by DOI: an article's preprints, or a preprint's article. */
export function versionsIn(
  { fields }: Entry,
  field: "preprint" | "published",
): Pick<Paper, "doi" | "arxiv">[] {
  return (
    fields
      .get(field)
      ?.split(" ")
      .flatMap((text) => readIdentifier(text) ?? []) ?? []
  );
}
