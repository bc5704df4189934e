import { keysIn, type Entry } from "../bibtex/entry";
import { latexToText } from "../bibtex/latex-to-text";
import { doiIn, titleKey } from "./details";
import { detailsOf, doiMark, type SyncedPaper } from "./merge-works";

export const doiOfEntry = ({ fields }: Entry): string | undefined => doiIn(fields.get("doi"));

const titleMark = (title: string, year: string | number = ""): string => `title ${year} ${titleKey(title)}`;

/** Gives the entries of the last sync that stand for a paper: by a work, a DOI, or else title and year. */
export function findEarlier(entries: Entry[]): (paper: SyncedPaper) => Entry[] {
  const byMark = new Map<string, Entry[]>();
  for (const entry of entries) {
    const title = latexToText(entry.fields.get("title") ?? "");
    const dois = [doiOfEntry(entry) ?? [], keysIn(entry, "preprint")].flat();
    const marks = [
      ...keysIn(entry, "orcid_works"),
      ...dois.map((doi) => doiMark(doi, entry.type === "incollection", title)),
      titleMark(title, entry.fields.get("year")),
    ];
    for (const mark of marks) byMark.set(mark, [...(byMark.get(mark) ?? []), entry]);
  }

  return (paper) => {
    const { type, title, date, doi } = detailsOf(paper);
    const byId = paper.works
      .flatMap(({ refs, dois }) => [
        ...refs,
        ...dois.map((each) => doiMark(each, type === "incollection", title)),
      ])
      .flatMap((mark) => byMark.get(mark) ?? []);
    if (byId.length > 0) return [...new Set(byId)];
    const authorOf = (entry: Entry): string => titleKey(latexToText(entry.fields.get("author") ?? ""));
    const author = titleKey(paper.best.details.authors[0]?.family ?? "");
    return (byMark.get(titleMark(title, date?.year)) ?? []).filter(
      (entry) =>
        !(doi && doiOfEntry(entry)) && (authorOf(entry) === "" || authorOf(entry).startsWith(author)),
    );
  };
}
