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
  preprint: "UNPB",
  other: "GEN",
};

export default answerForPaper((paper, { site, t }) => {
  const { first, last } = pageRange(paper);
  const isIssuedByVenue = paper.kind === "thesis" || paper.kind === "report";
  const tags: Record<string, string | string[] | undefined> = {
    TY: TYPES[paper.kind],
    [paper.edited ? "ED" : "AU"]: paper.authors.map(indexName),
    TI: paper.title,
    T2: isIssuedByVenue ? undefined : paper.venue,
    T3: paper.series,
    M3: genreOf(paper, t),
    PY: paper.year?.toString(),
    DA: paper.month ? dateParts(paper).join("/") : undefined,
    VL: paper.volume,
    IS: paper.number,
    SP: first,
    EP: last,
    PB: (isIssuedByVenue && paper.venue) || paper.publisher,
    SN: paper.isbn ?? paper.issn,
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
