import { absoluteUrl, type Site } from "labsite/section";
import { paperPath } from "../library/lists";
import { dateParts, doiUrl, fullName, type Kind, type Paper } from "../library/paper";

const TYPES: Partial<Record<Kind, string>> = {
  book: "Book",
  chapter: "Chapter",
  thesis: "Thesis",
  report: "Report",
};
const CONTAINERS: Partial<Record<Kind, string>> = {
  journal: "Periodical",
  conference: "Book",
  chapter: "Book",
};

export function paperJsonLd(paper: Paper, site: Site): object {
  const { id, kind, venue, publisher, doi } = paper;
  return {
    "@context": "https://schema.org",
    "@type": TYPES[kind] ?? "ScholarlyArticle",
    name: paper.title,
    headline: paper.title,
    url: absoluteUrl(site, paperPath(id)),
    [paper.edited ? "editor" : "author"]: paper.authors.map((person) => ({
      "@type": (person.given ?? person.userName) ? "Person" : "Organization",
      name: fullName(person),
      url: person.userName && absoluteUrl(site, `/member/${encodeURIComponent(person.userName)}`),
    })),
    datePublished: dateParts(paper).join("-") || undefined,
    inLanguage: paper.lang,
    abstract: paper.abstract,
    keywords: paper.keywords,
    isPartOf: venue && CONTAINERS[kind] && { "@type": CONTAINERS[kind], name: venue },
    publisher: publisher && { "@type": "Organization", name: publisher },
    sameAs: doi && doiUrl(doi),
  };
}
