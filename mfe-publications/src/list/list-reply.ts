import type { PublicationsReply, ResourceContext } from "labsite/section";
import { describePaper } from "../library/describe-paper";
import { linkLabel } from "../library/link-label";
import { pageSize, UNDATED, type List } from "../library/lists";
import { fullName, type Paper } from "../library/paper";
import { pdfFile } from "../library/pdf-file";
import type { Selection } from "../library/select-papers";

type WirePublication = PublicationsReply["publications"][number];

/** The wire reply's paper, and what only this section's own has. */
export interface ListedPublication
  extends WirePublication, Pick<Paper, "marks" | "badge" | "award" | "image"> {
  author: (WirePublication["author"][number] & { mark?: string })[];
  lang?: string;
  more_authors?: boolean;
  edited?: boolean;
  pdf_url?: string;
  /** Each `url` is a URL or a path of the site. */
  links?: { label: string; url: string }[];
}

export interface ListReply extends PublicationsReply {
  /** Changes when the list gains, loses or reorders papers. */
  list_version?: number;
  /** By year, or `undated`. */
  year_counts?: Record<string, number>;
  /** What was searched for in place of a query that matches nothing. */
  corrected_query?: string;
  publications: ListedPublication[];
}

/** A hash of the ids in their order. */
function versionOf(papers: Paper[]): number {
  const ids = papers.map(({ id }) => id).join();
  let hash = 0;
  for (let index = 0; index < ids.length; index++) hash = (Math.imul(hash, 31) + ids.charCodeAt(index)) >>> 0;
  return hash;
}

export function toListed(paper: Paper, { site, t }: Pick<ResourceContext, "site" | "t">): ListedPublication {
  return {
    id: paper.id,
    title: paper.title,
    year: paper.year,
    author: paper.authors.map((author) => ({
      nev: fullName(author),
      username: author.userName,
      mark: author.mark,
    })),
    publication_detailes: describePaper(paper, t),
    bibtext: paper.bibtex,
    abstract: paper.abstract,
    keywords: paper.keywords?.join(", "),
    fajlnev: pdfFile(paper, site),
    lang: paper.lang,
    more_authors: paper.moreAuthors,
    edited: paper.edited,
    pdf_url: paper.pdfUrl,
    marks: paper.marks,
    badge: paper.badge,
    award: paper.award,
    image: paper.image,
    links: paper.links?.map(({ name, url }) => ({ label: linkLabel(name, t), url })),
  };
}

export function listReply(
  { papers, years, corrected }: Selection,
  { list, page }: { list: List; page: number },
  context: Pick<ResourceContext, "site" | "t">,
): ListReply {
  const size = pageSize(list);
  return {
    number_of_publications: papers.length,
    publications_per_page: size,
    years: [...years.keys()].filter((year) => year !== UNDATED).map(Number),
    list_version: versionOf(papers),
    year_counts: Object.fromEntries(years),
    corrected_query: corrected,
    publications: papers.slice(page * size, (page + 1) * size).map((paper) => toListed(paper, context)),
  };
}
