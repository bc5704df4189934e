import { z } from "labsite/content";
import type { Person } from "../../../library/paper";
import { SILENT_REPORT } from "../../bibtex/entry";
import { latexToText } from "../../bibtex/latex-to-text";
import { readEntries } from "../../bibtex/read-entries";
import { readNames } from "../../bibtex/read-names";
import { readArxivId } from "../../identifiers";
import { dateOf, doiIn, type Details, type WorkType } from "../details";
import { arxivDoi, isPreprintDoi, isPreprintServer, serverOf } from "../preprint-servers";
import { escapeLatex } from "../writing/escape-latex";
import { cleanAbstract, cleanText, joinTitle } from "./clean-text";

/** ORCID wraps most values as `{ value }`, and any part may be null. */
const wrapped = z.object({ value: z.string().nullish() }).nullish();
const text = z.string().nullish();

export const summarySchema = z.object({
  "put-code": z.number(),
  "last-modified-date": z.object({ value: z.number().nullish() }).nullish(),
  type: text,
  title: z.object({ title: wrapped, subtitle: wrapped }).nullish(),
  "journal-title": wrapped,
  "publication-date": z.object({ year: wrapped, month: wrapped, day: wrapped }).nullish(),
  url: wrapped,
  "external-ids": z
    .object({
      "external-id": z
        .array(
          z.object({ "external-id-type": text, "external-id-value": text, "external-id-relationship": text }),
        )
        .nullish(),
    })
    .nullish(),
});

export const workSchema = summarySchema.extend({
  "short-description": text,
  "language-code": text,
  citation: z.object({ "citation-type": text, "citation-value": text }).nullish(),
  contributors: z
    .object({
      contributor: z
        .array(
          z.object({
            "credit-name": wrapped,
            "contributor-attributes": z.object({ "contributor-role": text }).nullish(),
          }),
        )
        .nullish(),
    })
    .nullish(),
});

/** A summary is a full work with fewer keys. */
export type OrcidWork = z.output<typeof workSchema>;

const TYPES: [WorkType, RegExp][] = [
  ["article", /^(journal|magazine|newspaper|newsletter)-article$|review$/],
  ["inproceedings", /^conference-(paper|abstract)$/],
  ["incollection", /^(book-chapter|(encyclopedia|dictionary)-entry)$/],
  ["book", /^(edited-)?book$/],
  ["thesis", /^dissertation/],
  ["techreport", /^(report|working-paper)$/],
  ["preprint", /^preprint$/],
];

/** The ids of the work itself, by type. Others name its journal, its book or its grant. */
function ownIds(work: OrcidWork, type: string): string[] {
  return (work["external-ids"]?.["external-id"] ?? []).flatMap((id) => {
    const isOwn = (id["external-id-relationship"] ?? "self") === "self";
    return isOwn && id["external-id-type"] === type ? (id["external-id-value"] ?? []) : [];
  });
}

export function doisOf(work: OrcidWork): string[] {
  return [
    ...ownIds(work, "doi").flatMap((id) => doiIn(id) ?? []),
    ...ownIds(work, "arxiv")
      .flatMap((id) => readArxivId(id) ?? [])
      .map(arxivDoi),
  ];
}

/** From PubMed, Scopus and Web of Science. A placeholder such as "0" would join unrelated works. */
export function indexIdsOf(work: OrcidWork): string[] {
  return ["pmid", "pmc", "eid", "wosuid"].flatMap((type) =>
    ownIds(work, type).flatMap((id) => (/[1-9]\d{3}/.test(id) ? `${type} ${id}` : [])),
  );
}

/** PubMed writes "Kiss AB", which BibTeX would read as a given name and a family name. */
function creditedName(written: string): Person[] {
  const name = cleanText(written);
  const [, family, initials] = /^([^,]*\p{Ll}) (\p{Lu}{1,3})$/u.exec(name) ?? [];
  if (family && initials && !/^I[IV]+$/.test(initials))
    return [{ family, given: [...initials].map((letter) => `${letter}.`).join(" ") }];
  const { people } = readNames(escapeLatex(name));
  return people.length > 1 && !name.includes(",") ? [{ family: name }] : people;
}

function credited(work: OrcidWork, asEditor: boolean): Person[] {
  const names = (work.contributors?.contributor ?? [])
    .filter((each) => (each["contributor-attributes"]?.["contributor-role"] === "editor") === asEditor)
    .map((each) => each["credit-name"]?.value ?? "");
  // A contributor with several roles is listed once for each, in a row.
  return names.filter((name, index) => name !== names[index - 1]).flatMap(creditedName);
}

/** A citation that is not valid BibTeX gives no fields. */
function citedFields({ citation }: OrcidWork): Map<string, string> {
  const text = citation?.["citation-type"] === "bibtex" ? (citation["citation-value"] ?? "") : "";
  const entries = readEntries([{ text, file: "" }], SILENT_REPORT);
  return entries[0]?.fields ?? new Map<string, string>();
}

/** Of a summary, or of a full work with its contributors and BibTeX citation. */
export function readOrcidWork(work: OrcidWork): Details {
  const fields = citedFields(work);
  const cited = (name: string): string => cleanText(latexToText(fields.get(name) ?? ""));
  const plain = (part: z.output<typeof wrapped>): string => cleanText(part?.value ?? "");

  const venue = plain(work["journal-title"]) || cited("journal") || cited("booktitle") || cited("school");
  const dois = doisOf(work);
  const preprints = dois.filter(isPreprintDoi);
  const ownDoi = dois.find((doi) => !isPreprintDoi(doi));
  const stated = TYPES.find(([, names]) => names.test(work.type ?? ""))?.[0] ?? "misc";
  // Many sources type a preprint as a report, an article or "other".
  const isPreprint =
    stated === "preprint" || (!ownDoi && (venue ? isPreprintServer(venue) : preprints.length > 0));
  const doi = ownDoi ?? (isPreprint ? preprints[0] : undefined);

  const contributors = credited(work, false);
  const { people, more } = readNames(fields.get("author"));
  const isCitationFuller = people.length >= contributors.length;
  const subtitle = plain(work.title?.subtitle);
  const { year, month, day } = work["publication-date"] ?? {};
  return {
    type: isPreprint ? "preprint" : stated,
    // Some sources put the journal's name in the subtitle.
    title: joinTitle(plain(work.title?.title), subtitle === venue ? "" : subtitle),
    authors: isCitationFuller ? people : contributors,
    moreAuthors: isCitationFuller && more,
    editors: credited(work, true),
    date: dateOf([year?.value, month?.value, day?.value]) ?? dateOf([cited("year")]),
    venue: venue || (doi && serverOf(doi)),
    publisher: cited("publisher"),
    volume: cited("volume"),
    number: cited("number"),
    pages: cited("pages"),
    language: work["language-code"] ?? undefined,
    abstract: cleanAbstract(work["short-description"] ?? ""),
    url: /^https?:\/\/\S{1,2000}$/i.exec(work.url?.value?.trim() ?? "")?.[0],
    doi,
    preprints: preprints.filter((each) => each !== doi),
  };
}
