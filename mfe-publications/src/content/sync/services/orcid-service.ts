import { z, type ActionContext } from "labsite/content";
import { absent, answerOf, nonsense, type Answer } from "./answer";
import { HttpClient, type Connection, type Limits } from "./http-client";
import { summarySchema, workSchema, type OrcidWork } from "./read-orcid-work";

/** ORCID allows 12 requests a second. Its only redirect leads to another person's iD, so none is followed. */
const LIMITS: Limits = { intervalMs: 100, timeoutMs: 20_000, maxBytes: 50 * 2 ** 20, maxRedirects: 0 };

const listSchema = z.object({ group: z.array(z.object({ "work-summary": z.array(summarySchema).min(1) })) });
const errorSchema = z.object({ "error-code": z.number(), "developer-message": z.string().default("") });

const CLOSED = new Map([
  [9018, "is locked"],
  [9036, "has not been claimed"],
  [9044, "is deactivated"],
]);

export interface OrcidService {
  /** Each group holds the versions of one work, the owner's preferred one first. */
  groups: (orcid: string) => Promise<Answer<OrcidWork[][]>>;
  fullWork: (orcid: string, summary: OrcidWork) => Promise<Answer<OrcidWork>>;
}

function explainRecord(status: number, json: unknown): string | undefined {
  const error = errorSchema.safeParse(json).data;
  const successor = /\d{4}-\d{4}-\d{4}-\d{3}[\dX]/.exec(error?.["developer-message"] ?? "")?.[0];
  if (status === 301 && successor) return `has been merged into ${successor}`;
  if (status === 409) return CLOSED.get(error?.["error-code"] ?? 0) ?? "is closed";
  return status === 404 ? "does not exist" : undefined;
}

export function createOrcidService(
  base: URL,
  connection: Connection,
  cache: ActionContext["cache"],
): OrcidService {
  const client = new HttpClient(connection, "application/json", LIMITS);
  return {
    groups: (orcid) =>
      answerOf(async () => {
        const { status, json } = await client.get(new URL(`v3.0/${orcid}/works`, base));
        const list = status === 200 ? listSchema.safeParse(json).data : undefined;
        if (list) return { value: list.group.map((group) => group["work-summary"]) };
        const cause = explainRecord(status, json);
        if (cause) return absent(`the ORCID record ${orcid} ${cause}`);
        throw nonsense(base, status);
      }),

    fullWork: (orcid, summary) =>
      answerOf(async () => {
        const url = new URL(`v3.0/${orcid}/work/${summary["put-code"]}`, base);
        const modified = summary["last-modified-date"]?.value;
        const kept = z
          .object({ modified: z.literal(modified), work: workSchema })
          .safeParse(cache.get(url.href)).data;
        if (modified && kept) return { value: kept.work };

        const { status, json } = await client.get(url);
        if (status === 404) return absent("ORCID has no full record of it");
        const work = status === 200 ? workSchema.safeParse(json).data : undefined;
        if (!work) throw nonsense(base, status);
        cache.set(url.href, { modified, work });
        return { value: work };
      }),
  };
}
