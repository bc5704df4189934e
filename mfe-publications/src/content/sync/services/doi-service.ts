import { z, type ActionContext } from "labsite/content";
import type { Details } from "../details";
import { absent, answerOf, nonsense, type Answer } from "./answer";
import { cleanText } from "./clean-text";
import { HttpClient, type Connection, type Limits } from "./http-client";
import { cslSchema, readCsl, type Csl } from "./read-csl";

/** Crossref allows anonymous callers five requests a second. */
const LIMITS: Limits = { intervalMs: 200, timeoutMs: 20_000, maxBytes: 10 * 2 ** 20, maxRedirects: 8 };
const DAY_MS = 24 * 60 * 60 * 1000;

const ABSENT = new Map([
  [204, "has no metadata"],
  [404, "is not known"],
  [406, "is from an agency that gives no metadata"],
]);

const keptSchema = z.object({ at: z.number(), csl: cslSchema });

/** A new paper still gains its volume and pages, and a preprint its article. */
function isOutdated({ type, date }: Details, keptAt: number, now: number): boolean {
  const wasSettled = type !== "preprint" && date && date.year < new Date(keptAt).getUTCFullYear() - 1;
  return !wasSettled && now - keptAt > 30 * DAY_MS;
}

export type ResolveDoi = (doi: string) => Promise<Answer<Details>>;

/** Asks for each DOI at most once a run, and remembers the replies that had metadata. */
export function createDoiService(
  base: URL,
  connection: Connection,
  cache: ActionContext["cache"],
): ResolveDoi {
  const client = new HttpClient(connection, "application/vnd.citationstyles.csl+json", LIMITS);
  const answers = new Map<string, Answer<Details>>();

  async function ask(doi: string): Promise<Answer<Csl>> {
    // A segment of dots would be read as a step in the path, unless its slash is escaped.
    const path = doi
      .split("/")
      .map(encodeURIComponent)
      .join("/")
      .replace(/\/(?=\.)/g, "%2F");
    const { status, json, isLandingPage } = await client.get(new URL(path, base));
    const csl = status === 200 ? cslSchema.safeParse(json).data : undefined;
    if (csl) return cleanText(csl.title) ? { value: csl } : absent(`the DOI ${doi} has no title`);
    const cause = ABSENT.get(isLandingPage && status < 500 && status !== 404 ? 406 : status);
    if (cause) return absent(`the DOI ${doi} ${cause}`);
    throw nonsense(base, status);
  }

  async function resolve(doi: string): Promise<Answer<Details>> {
    const key = `${base.href}${doi}`;
    const now = connection.clock.now();
    const kept = keptSchema.safeParse(cache.get(key)).data;
    const known = kept && { value: readCsl(kept.csl, doi) };
    if (known && !isOutdated(known.value, kept.at, now)) return known;

    const answer = await answerOf(() => ask(doi));
    if (!answer.value) return known ?? answer;
    cache.set(key, { at: now, csl: answer.value });
    return { value: readCsl(answer.value, doi) };
  }

  return async (doi) => {
    const answer = answers.get(doi) ?? (await resolve(doi));
    answers.set(doi, answer);
    return answer;
  };
}
