import { absoluteUrl, type Head, type Site } from "labsite/section";
import { paperPath } from "../library/lists";
import { dateParts, indexName, pageRange, type Kind, type Paper } from "../library/paper";

const VENUE_TAGS: Partial<Record<Kind, string>> = {
  journal: "journal_title",
  conference: "conference_title",
  chapter: "inbook_title",
  thesis: "dissertation_institution",
  report: "technical_report_institution",
};

/** The tags that Google Scholar reads. It takes a whole date or a year, and a PDF only beside the page. */
export function scholarTags(paper: Paper, site: Site): Head["meta"] {
  const date = dateParts(paper);
  const { first, last } = pageRange(paper);
  const tags: [string | undefined, string | undefined][] = [
    ["title", paper.title],
    ...paper.authors.map((person): [string, string] => [
      paper.edited ? "editor" : "author",
      indexName(person),
    ]),
    ["publication_date", date.length === 3 ? date.join("/") : date[0]],
    [VENUE_TAGS[paper.kind], paper.venue],
    ["volume", paper.volume],
    [paper.kind === "report" ? "technical_report_number" : "issue", paper.number],
    ["firstpage", first],
    ["lastpage", last],
    ["publisher", paper.publisher],
    ["doi", paper.doi],
    ["isbn", paper.isbn],
    ["issn", paper.issn],
    ["keywords", paper.keywords?.join("; ")],
    ["language", paper.lang],
    ["pdf_url", paper.pdfFile && absoluteUrl(site, paperPath(paper.id, "paper.pdf"))],
  ];
  return tags.flatMap(([name, content]) => (name && content ? { name: `citation_${name}`, content } : []));
}
