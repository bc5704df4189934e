import { absoluteUrl } from "labsite/section";
import { genreOf } from "../library/describe-paper";
import { paperPath } from "../library/lists";
import { dateParts, indexName, pageRange, type Kind } from "../library/paper";
import { answerForPaper } from "../paper/answer-for-paper";
import { attachment } from "./attachment";

const TYPES: Record<Kind, string> = {
  journal: "JOUR",
  conference: "CPAPER",
  book: "BOOK",
  chapter: "CHAP",
  thesis: "THES",
  report: "RPRT",
  preprint: "MANSCPT",
  other: "GEN",
};

/** The tags follow Zotero's importer, which reads `IS` in a book or chapter as something else. */
const NUMBER_TAGS: Partial<Record<Kind, string>> = { report: "SN", book: "M1", chapter: "SV" };

export default answerForPaper((paper, { site, t }) => {
  const { first, last } = pageRange(paper);
  const isIssuedByVenue = paper.kind === "thesis" || paper.kind === "report";
  const event = paper.kind === "conference" ? paper.event : undefined;
  const tags: Record<string, string | string[] | undefined> = {
    TY: TYPES[paper.kind],
    [paper.edited ? "ED" : "AU"]: paper.authors.map(indexName),
    TI: paper.title,
    [paper.kind === "book" ? "A3" : "A2"]: paper.editors?.map(indexName),
    T2: isIssuedByVenue ? undefined : (event ?? paper.venue),
    C3: paper.kind === "conference" && paper.venue !== event ? paper.venue : undefined,
    ET: paper.edition,
    T3: paper.series,
    M3: genreOf(paper, t),
    PY: paper.year?.toString(),
    DA: paper.month ? dateParts(paper).join("/") : undefined,
    VL: paper.volume,
    SP: first,
    EP: last,
    PB: (isIssuedByVenue && paper.venue) || paper.publisher,
    SN: paper.isbn ?? paper.issn,
    ...(paper.number && { [NUMBER_TAGS[paper.kind] ?? "IS"]: paper.number }),
    DO: paper.doi,
    UR: paper.url ?? absoluteUrl(site, paperPath(paper.id)),
    AB: paper.abstract,
    KW: paper.keywords,
    LA: paper.lang,
    ER: "",
  };
  const lines = Object.entries(tags).flatMap(([tag, values = []]) =>
    [values].flat().map((value) => `${tag}  - ${value}\r\n`),
  );
  return attachment(lines.join(""), "application/x-research-info-systems", `${paper.id}.ris`);
});
