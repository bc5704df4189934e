import {
  downloadPath,
  type ContentImage,
  type Localized,
  type Phrase,
  type Place,
  type PublishContext,
} from "labsite/content";
import { doiUrl, type Paper, type PaperLink } from "../../library/paper";
import { arxivUrl } from "../identifiers";
import { nonEmpty } from "../to-paper";
import { isPreprint, versionsIn, type Work } from "../work";
import type { Additions } from "./read-additions";
import { readAlFolio } from "./read-al-folio";

/** What a paper shows beyond its citation, before it is published in each language. */
export interface Extras extends Pick<Paper, "badge" | "selected" | "tags" | "links"> {
  award?: Localized<Phrase> | string;
  image?: ContentImage;
  marks?: { mark: string; meaning?: Localized<Phrase> }[];
}

function linkOf({ arxiv, doi, url }: Pick<Paper, "arxiv" | "doi" | "url">): string | undefined {
  return arxiv ? arxivUrl(arxiv) : doi ? doiUrl(doi) : url;
}

function preprintLink(
  { paper, entry }: Work,
  preprints: Paper[],
  readsAlFolio: boolean,
): PaperLink | undefined {
  if (isPreprint(paper))
    return readsAlFolio && paper.arxiv && entry.fields.has("arxiv")
      ? { name: "arxiv", url: arxivUrl(paper.arxiv) }
      : undefined;
  const url = [...preprints, ...versionsIn(entry, "preprint"), { arxiv: paper.arxiv }]
    .map(linkOf)
    .find(Boolean);
  return url ? { name: "preprint", url } : undefined;
}

async function urlOf(
  target: string,
  place: Place,
  { read, report }: PublishContext,
): Promise<string | undefined> {
  if (/^(\/(?![/\\])|https?:\/\/.|mailto:.)/i.test(target)) return target;
  const name = target.replace(/^files\//, "");
  for (const each of new Set([target, name])) if (await read.download(each)) return downloadPath(each);
  report.warning(
    place,
    `The link to "${target}" is left out: it is no URL, and no file in files/.`,
    "Put the file there, or start the link with https://.",
  );
  return undefined;
}

/** Unless the lab says otherwise, a mark that several authors share stands for equal contribution. */
function explainMarks(
  { paper, entry, notes }: Work,
  { marks }: Additions,
  { report }: PublishContext,
): Extras["marks"] {
  const used = paper.authors.flatMap(({ mark = "" }) => [...new Set(mark)]);
  const meanings = notes.reduce((all, note) => ({ ...all, ...note.marks }), marks);
  return nonEmpty(
    [...new Set(used)].flatMap((mark) => {
      const meaning = meanings[mark];
      if (meaning ?? used.indexOf(mark) !== used.lastIndexOf(mark)) return { mark, meaning };
      report.warning(
        entry.place,
        `One author of "${entry.key}" has the mark ${mark}, which is shown with no explanation.`,
        `Add its meaning to papers.yaml: marks: { "${mark}": Corresponding author }.`,
      );
      return [];
    }),
  );
}

/** Undefined for the many papers that have none. `papers.yaml` outranks the entry's own fields. */
export async function extrasOf(
  work: Work,
  preprints: Paper[],
  additions: Additions,
  context: PublishContext,
): Promise<Extras | undefined> {
  const { entry, paper, notes } = work;
  const preprint = preprintLink(work, preprints, additions.readsAlFolio);
  if (!preprint && notes.length === 0 && !additions.readsAlFolio && !paper.authors.some(({ mark }) => mark))
    return undefined;

  const own = additions.readsAlFolio ? await readAlFolio(entry, context) : {};
  const targets = new Map<string, [string, Place]>(
    preprint && [[preprint.name, [preprint.url, entry.place]]],
  );
  for (const [name, target] of own.links ?? []) targets.set(name, [target, entry.place]);
  for (const note of notes)
    for (const [name, target] of Object.entries(note.links))
      targets.set(name, [target, note.at("links", name)]);
  const links: PaperLink[] = [];
  for (const [name, [target, place]] of targets) {
    const url = await urlOf(target, place, context);
    if (url) links.push({ name, url });
  }

  const last = <Name extends "badge" | "award" | "image" | "selected">(
    name: Name,
  ): Work["notes"][number][Name] | undefined => notes.findLast((note) => note[name] !== undefined)?.[name];
  return {
    badge: last("badge") ?? own.badge,
    award: last("award") ?? own.award,
    image: last("image") ?? own.image,
    selected: (last("selected") ?? own.selected) || undefined,
    tags: nonEmpty([...new Set(notes.flatMap(({ tags }) => tags))]),
    links: nonEmpty(links),
    marks: explainMarks(work, additions, context),
  };
}
