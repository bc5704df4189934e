import { z } from "labsite/content";
import type { Person } from "../../../library/paper";
import { dateOf, doiIn, type Details, type WorkType } from "../details";
import { isPreprintDoi, isPreprintServer, serverOf } from "../preprint-servers";
import { cleanAbstract, cleanText, joinTitle } from "./clean-text";

const maybe = <Schema extends z.ZodType>(schema: Schema): z.ZodCatch<z.ZodOptional<Schema>> =>
  schema.optional().catch(undefined);

/** Crossref sends lists where CSL has one value, and `[]` for none. */
const text = maybe(
  z.preprocess((value): unknown => [value].flat()[0], z.union([z.string(), z.number()]).transform(String)),
);
const date = maybe(z.object({ "date-parts": z.array(z.array(z.unknown())) }));
const related = maybe(z.array(z.object({ id: text })));
const names = maybe(
  z.array(
    z.object({
      family: text,
      given: text,
      suffix: text,
      "dropping-particle": text,
      "non-dropping-particle": text,
      literal: text,
      name: text,
    }),
  ),
);

/** The part of a CSL-JSON reply that is used. It also takes its own output, which is what the cache keeps. */
export const cslSchema = z
  .object({
    DOI: text,
    type: text,
    subtype: text,
    title: text,
    subtitle: text,
    author: names,
    editor: names,
    issued: date,
    "published-print": date,
    approved: date,
    "container-title": text,
    "group-title": text,
    event: text,
    institution: maybe(z.array(z.object({ name: text }))),
    publisher: text,
    degree: text,
    version: text,
    volume: text,
    issue: text,
    page: text,
    "article-number": text,
    ISBN: text,
    ISSN: text,
    language: text,
    abstract: text,
    relation: maybe(z.object({ "has-preprint": related, "is-preprint-of": related })),
  })
  .refine((csl) => csl.DOI ?? (csl.title && (csl.issued ?? csl.author)));

export type Csl = z.output<typeof cslSchema>;

/** CSL's names, and Crossref's own. */
const TYPES: [WorkType, RegExp][] = [
  ["article", /^(journal-article|article-(journal|magazine|newspaper))$/],
  ["inproceedings", /^(proceedings-article|paper-conference)$/],
  ["incollection", /^(chapter|book-(chapter|section|part)|reference-entry|entry.*)$/],
  ["book", /^((edited-|reference-)?book|monograph|proceedings)$/],
  ["thesis", /^(thesis|dissertation)$/],
  ["techreport", /^report$/],
  ["preprint", /^article$/],
];

function typeOf({ type = "", subtype, version, degree = "" }: Csl, doi: string): WorkType {
  if (subtype === "preprint" || isPreprintDoi(doi)) return "preprint";
  const found = TYPES.find(([, names]) => names.test(type))?.[0] ?? "misc";
  // DataCite has typed software releases as books.
  if (found === "book" && version) return "misc";
  if (found === "thesis" && /ph\.? ?d|doctor/i.test(degree)) return "phdthesis";
  return found === "thesis" && /^m\.? ?(s|a)\b|msc|master/i.test(degree) ? "mastersthesis" : found;
}

function venueOf(csl: Csl, type: WorkType, doi: string): string | undefined {
  const { "container-title": container, "group-title": group = "", publisher } = csl;
  const institution = csl.institution?.[0]?.name;
  if (type === "book") return undefined;
  if (type === "article" || type === "incollection") return container;
  if (type === "inproceedings") return container ?? csl.event;
  // A group's title is the server's name on some servers, and a subject on others.
  if (type === "preprint")
    return institution ?? (isPreprintServer(group) ? group : (serverOf(doi) ?? publisher));
  return (type === "misc" ? container : institution) ?? publisher;
}

function people(list: Csl["author"] = []): Person[] {
  return list.flatMap((name): Person[] => {
    const family = cleanText(
      [name["dropping-particle"], name["non-dropping-particle"], name.family].join(" "),
    );
    if (family) return [{ family, given: cleanText(name.given), suffix: cleanText(name.suffix) }];
    const whole = cleanText(name.literal ?? name.name ?? name.given);
    return whole ? [{ family: whole }] : [];
  });
}

/** `asked` stands in when the reply names no DOI. After an alias, the reply's own is the right one. */
export function readCsl(csl: Csl, asked: string): Details {
  const doi = doiIn(csl.DOI) ?? asked;
  const type = typeOf(csl, doi);
  const authors = people(csl.author);
  const dois = (list: { id?: string }[] = []): string[] => list.flatMap(({ id }) => doiIn(id) ?? []);
  return {
    type,
    doi,
    title: joinTitle(cleanText(csl.title), cleanText(csl.subtitle)),
    authors,
    // A journal names the editor who handled the article, which is no part of its citation.
    editors: type === "incollection" || authors.length === 0 ? people(csl.editor) : [],
    // The printed date goes with the volume and pages. `created` is only when the DOI was registered.
    date: [csl["published-print"], csl.issued, csl.approved]
      .map((each) => dateOf(each?.["date-parts"][0]))
      .find(Boolean),
    venue: cleanText(venueOf(csl, type, doi)),
    publisher: cleanText(csl.publisher),
    volume: cleanText(csl.volume),
    number: cleanText(csl.issue),
    pages: cleanText(csl.page ?? csl["article-number"]),
    isbn: cleanText(csl.ISBN),
    issn: cleanText(csl.ISSN),
    language: csl.language,
    abstract: cleanAbstract(csl.abstract),
    preprints: dois(csl.relation?.["has-preprint"]),
    published: dois(csl.relation?.["is-preprint-of"])[0],
  };
}
