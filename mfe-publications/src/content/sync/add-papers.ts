import { existsSync } from "node:fs";
import path from "node:path";
import type { ActionContext, ActionResult, ActionValues, Outcome } from "labsite/content";
import type { Entry } from "../bibtex/entry";
import { readIdentifier } from "../identifiers";
import { readKnownPapers, type KnownPapers } from "../known-papers";
import { MAX_FILE_BYTES } from "../read-bib-files";
import type { Details } from "./details";
import { arxivDoi } from "./preprint-servers";
import type { ResolveDoi } from "./services/doi-service";
import { openServices, type Surroundings } from "./services/open-services";
import { describeEntry } from "./writing/describe-entry";
import { freeKey } from "./writing/free-key";
import { formatEntry, toEntry, type NewEntry } from "./writing/to-entry";

const ADDED_FILE = "added.bib";

/** Each id of a text. Other words beside an id, as in a pasted citation, are not taken for ids. */
function idsIn(text: string): string[] {
  return text.split(/[\r\n]+/).flatMap((written) => {
    const line = written.trim();
    // The shell makes two arguments of "doi: 10.1234/example".
    if (/^(#|$|(doi|arxiv):?$)/i.test(line)) return [];
    const words = line
      .split(/\s+|[,;](?=10\.\d{4,9}\/|https?:|doi:|arxiv:|\d{4}\.\d{4})/i)
      .map((word) => word.replace(/[,;]$/, ""));
    const looksLikeId = (word: string): boolean =>
      /^https?:|\b10\.\d|\d{4}\.\d{3}/.test(word) || Boolean(readIdentifier(word));
    return words.some(looksLikeId) ? words.filter(looksLikeId) : [line];
  });
}

function gapsOf(
  { authors, editors = [], date, published }: Details,
  subject: string,
  known: KnownPapers,
): Outcome[] {
  const gaps = [!date && "year", authors.length + editors.length === 0 && "author"].filter(Boolean);
  const warning = (text: string, remedy: string): Outcome => ({ kind: "warning", subject, text, remedy });
  return [
    gaps.length > 0
      ? warning(`Its DOI gives no ${gaps.join(" and no ")}.`, `Complete the entry in ${ADDED_FILE}.`)
      : [],
    published && !known.find({ doi: published })
      ? warning(
          `This preprint has been published as ${published}.`,
          "Add that DOI too: the preprint then becomes its link.",
        )
      : [],
  ].flat();
}

async function addOne(
  id: string,
  known: KnownPapers,
  resolveDoi: ResolveDoi,
  entries: NewEntry[],
): Promise<Outcome[]> {
  const failed = (text: string, remedy: string): Outcome[] => [
    { kind: "failed", subject: id.slice(0, 200), text, remedy },
  ];
  const skipped = ({ key, place }: Entry): Outcome[] => [
    {
      kind: "skipped",
      subject: id,
      text: `The library has it as ${key} (${place.file}${place.line ? `:${place.line}` : ""}).`,
    },
  ];

  const identifier = id.length <= 1000 ? readIdentifier(id) : null;
  if (!identifier)
    return failed(
      "This is not a DOI or an arXiv id.",
      "Find one on the paper's page. They look like 10.1234/example and 2401.01234.",
    );
  const listed = known.find(identifier);
  if (listed) return skipped(listed);

  const answer = await resolveDoi(
    identifier.arxiv ? arxivDoi(identifier.arxiv) : (identifier.doi ?? "").toLowerCase(),
  );
  if (!answer.value)
    return failed(
      `Not added: ${answer.cause}.`,
      answer.failed
        ? "Try again later."
        : "Check it for a typo. If it is right, put the paper's BibTeX in a .bib file.",
    );

  // The library may have it without its DOI, or under the DOI that this one is an alias of.
  const entry = { ...toEntry("", answer.value), place: { file: `publications/${ADDED_FILE}`, line: 0 } };
  const same = known.find(entry);
  if (same) return skipped(same);
  entry.key = freeKey(answer.value, known.keys);
  known.add(entry);
  entries.push(entry);
  return [
    { kind: "added", subject: entry.key, text: describeEntry(entry) },
    ...gapsOf(answer.value, entry.key, known),
  ];
}

/** Appends the papers that `ids` names, by DOIs or arXiv ids in any spelling, to `added.bib`. */
export async function addPapers(
  { ids = "" }: ActionValues,
  context: ActionContext,
  surroundings?: Surroundings,
): Promise<ActionResult> {
  const { resolveDoi } = openServices(context, surroundings);
  const known = await readKnownPapers(context.readers);
  const wanted = idsIn(ids);
  const entries: NewEntry[] = [];
  const outcomes: Outcome[] = [];
  for (const [done, id] of wanted.entries()) {
    context.progress({ task: "Looking up papers", done, total: wanted.length });
    outcomes.push(...(await addOne(id, known, resolveDoi, entries)));
  }

  const file = path.join(context.folder, ADDED_FILE);
  if (entries.length > 0) {
    // Read only now, so that an edit made during the requests is kept.
    const before = existsSync(file) ? await context.read(file, { maxBytes: MAX_FILE_BYTES }) : "";
    const gap = before === "" ? "" : before.endsWith("\n") ? "\n" : "\n\n";
    const added = gap + entries.map(formatEntry).join("\n");
    await context.write(file, before + (before.includes("\r\n") ? added.replaceAll("\n", "\r\n") : added));
  }
  return { values: { file }, outcomes };
}
