import { restorePhrases } from "@labsite/shared";
import type { Api } from "labsite/section";
import { apiErrorOf } from "../app/api-error-of";
import { answerResource } from "./answer-resource";
import { BONUS_PATH, type BackendReply } from "./backend-call";
import type { Visit } from "./visit";

async function read(visit: Visit, path: string, query: Record<string, string>): Promise<BackendReply> {
  const { site, host } = visit;
  const outside = site.outsideApi && (await host?.readOutside(path, site.lang));
  if (outside) {
    if (visit.cache === "release") visit.cache = "minute";
    return outside;
  }
  const search = new URLSearchParams({ ...query, lang: site.lang }).toString();
  const response = await answerResource(visit, path, `?${search}`);
  return response
    ? { status: response.status, body: (await response.json()) as object }
    : { status: 404, body: {} };
}

/** The API with no network: a read is a call of the section's resource, or a message to the main thread. */
export function createServerApi(currentVisit: () => Visit): Api {
  function bodyOf<Reply>({ status, body, retryAfterSeconds }: BackendReply): Reply {
    if (status < 300) return restorePhrases(body) as Reply;
    currentVisit().cache = "never";
    throw apiErrorOf(status, body, retryAfterSeconds);
  }

  return {
    get: async (path, query = {}) => bodyOf(await read(currentVisit(), path, query)),
    async post(path, body) {
      const { host } = currentVisit();
      return bodyOf(host && path === BONUS_PATH ? await host.redeem(body) : { status: 404, body: {} });
    },
  };
}
