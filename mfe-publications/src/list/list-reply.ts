import type { PublicationsReply, ResourceContext } from "labsite/section";
import { describePaper } from "../library/describe-paper";
import { pageSize, UNDATED, type List } from "../library/lists";
import { fullName, type Paper } from "../library/paper";
import { pdfFile } from "../library/pdf-file";
import type { Selection } from "../library/select-papers";

/** The wire reply, and what only this section's own has. */
export interface ListReply extends PublicationsReply {
  /** Changes when the list gains, loses or reorders papers. */
  list_version?: number;
  /** By year, or `undated`. */
  year_counts?: Record<string, number>;
  publications: (PublicationsReply["publications"][number] & {
    lang?: string;
    more_authors?: boolean;
    edited?: boolean;
    pdf_url?: string;
  })[];
}

/** A hash of the ids in their order. */
function versionOf(papers: Paper[]): number {
  const ids = papers.map(({ id }) => id).join();
  let hash = 0;
  for (let index = 0; index < ids.length; index++) hash = (Math.imul(hash, 31) + ids.charCodeAt(index)) >>> 0;
  return hash;
}

export function listReply(
  { papers, years }: Selection,
  { list, page }: { list: List; page: number },
  { site, t }: Pick<ResourceContext, "site" | "t">,
): ListReply {
  const size = pageSize(list);
  return {
    number_of_publications: papers.length,
    publications_per_page: size,
    years: [...years.keys()].filter((year) => year !== UNDATED).map(Number),
    list_version: versionOf(papers),
    year_counts: Object.fromEntries(years),
    publications: papers.slice(page * size, (page + 1) * size).map((paper) => ({
      id: paper.id,
      title: paper.title,
      year: paper.year,
      author: paper.authors.map((author) => ({ nev: fullName(author), username: author.userName })),
      publication_detailes: describePaper(paper, t),
      bibtext: paper.bibtex,
      abstract: paper.abstract,
      keywords: paper.keywords?.join(", "),
      fajlnev: pdfFile(paper, site),
      lang: paper.lang,
      more_authors: paper.moreAuthors,
      edited: paper.edited,
      pdf_url: paper.pdfUrl,
    })),
  };
}
