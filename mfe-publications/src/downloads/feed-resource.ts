import { absoluteUrl, type Resource } from "labsite/section";
import { describePaper } from "../library/describe-paper";
import { FEED_PATH, listPath, paperPath } from "../library/lists";
import { dateParts, fullName, type Paper } from "../library/paper";
import { notOwnApi } from "../list/refuse-list";

const NEWEST = 50;

/** A template whose values stay text. */
function xml(parts: TemplateStringsArray, ...values: string[]): string {
  const escaped = values.map((value) => value.replace(/[<>&"]/g, (char) => `&#${char.charCodeAt(0)};`));
  return String.raw({ raw: parts }, ...escaped);
}

/** A paper that is still to appear counts as updated when it was put on the site. */
function timeOf(paper: Paper | undefined, latest: string): string {
  const [year = "1970", month = "01", day = "01"] = paper ? dateParts(paper) : [];
  const time = `${year.padStart(4, "0")}-${month}-${day}T00:00:00Z`;
  return time < latest ? time : latest;
}

const feedResource: Resource = async (_request, { site, data, t, today, publishedAt }) => {
  if (site.outsideApi) return notOwnApi();
  const papers = (await data<Paper[]>("papers")).slice(0, NEWEST).filter(({ year }) => year);
  const latest = publishedAt ?? `${today}T00:00:00Z`;

  const entries = papers.flatMap((paper) => {
    const url = absoluteUrl(site, paperPath(paper.id));
    return [
      xml`<entry><id>${url}</id><link href="${url}"/><updated>${timeOf(paper, latest)}</updated>`,
      xml`<title xml:lang="${paper.lang}">${paper.title}</title>`,
      ...paper.authors.map((author) => xml`<author><name>${fullName(author)}</name></author>`),
      xml`<summary>${[describePaper(paper, t), paper.abstract].join(" ").trim()}</summary></entry>`,
    ];
  });
  const self = absoluteUrl(site, FEED_PATH);
  const lines = [
    xml`<?xml version="1.0" encoding="utf-8"?>`,
    xml`<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="${site.lang}">`,
    xml`<id>${self}</id><link rel="self" href="${self}"/><link href="${absoluteUrl(site, listPath({}))}"/>`,
    xml`<title>${t("feedTitle", { lab: site.name })}</title><author><name>${site.name}</name></author>`,
    xml`<updated>${timeOf(papers[0], latest)}</updated>`,
    ...entries,
    "</feed>\n",
  ];
  return new Response(lines.join("\n"), {
    headers: { "content-type": "application/atom+xml; charset=utf-8" },
  });
};

export default feedResource;
