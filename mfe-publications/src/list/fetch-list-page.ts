import { downloadPath, type Api } from "labsite/section";
import { listApiPath, queryOf, UNDATED, yearOf, type List } from "../library/lists";
import type { ListedPublication, ListReply } from "./list-reply";

export interface Byline extends Pick<ListedPublication, "marks"> {
  authors: { name: string; userName?: string; mark?: string }[];
  moreAuthors?: boolean;
  edited?: boolean;
}

export interface Publication extends Byline, Pick<ListedPublication, "badge" | "award" | "image" | "links"> {
  id: string;
  title: string;
  lang?: string;
  year: string;
  details?: string;
  bibtex?: string;
  abstract?: string;
  keywords?: string;
  /** A path of the site or a URL. */
  pdf?: string;
}

export interface YearCount {
  year: string;
  /** Another backend does not tell. */
  count?: number;
}

export interface ListPage {
  /** The same on all pages of a list until its papers or their order change. Another backend tells only the total. */
  version?: number;
  total: number;
  pageSize: number;
  years: YearCount[];
  corrected?: string;
  publications: Publication[];
}

export function toPublication(each: ListedPublication): Publication {
  return {
    id: each.id,
    title: each.title,
    lang: each.lang,
    year: yearOf(each),
    authors: each.author.map(({ nev, username, mark }) => ({ name: nev, userName: username, mark })),
    moreAuthors: each.more_authors,
    edited: each.edited,
    details: each.publication_detailes,
    bibtex: each.bibtext,
    abstract: each.abstract,
    keywords: each.keywords,
    pdf: each.fajlnev ? downloadPath(each.fajlnev) : each.pdf_url,
    marks: each.marks,
    badge: each.badge,
    award: each.award,
    image: each.image,
    links: each.links,
  };
}

export function toListPage(reply: ListReply): ListPage {
  const counts = reply.year_counts;
  const years = [...reply.years.map(String), ...(counts?.[UNDATED] ? [UNDATED] : [])];
  return {
    version: reply.list_version ?? reply.number_of_publications,
    total: reply.number_of_publications,
    pageSize: reply.publications_per_page || reply.publications.length,
    years: years.map((year) => ({ year, count: counts?.[year] })),
    corrected: reply.corrected_query,
    publications: reply.publications.map(toPublication),
  };
}

export async function fetchListPage(
  api: Api,
  list: List,
  page: number,
  query?: Record<string, string>,
): Promise<ListPage> {
  const reply = list.isSearch
    ? api.get<ListReply>("/v1/publications/search", { ...query, ...queryOf(list), page: String(page) })
    : api.get<ListReply>(listApiPath(list, page), query);
  return toListPage(await reply);
}
