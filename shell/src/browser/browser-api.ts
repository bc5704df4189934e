import { restorePhrases } from "@labsite/shared";
import type { AxiosRequestConfig } from "axios";
import { ApiError, hrefFor, type Api, type Site } from "labsite/section";
import { apiErrorOf } from "../app/api-error-of";
import { exportedReplyPath } from "../app/exported-paths";
import { LOAD_TIMEOUT_MS } from "./load-asset";
import { remember } from "./remember";

const KEEP_REPLY_MS = 10 * 60_000;

async function send(request: AxiosRequestConfig): Promise<unknown> {
  // A first page makes no call, so axios waits until one does.
  const { status, data, headers } = await import(/* webpackChunkName: "axios" */ "axios")
    .then(({ default: axios }) =>
      axios.request<unknown>({ ...request, timeout: LOAD_TIMEOUT_MS, validateStatus: null }),
    )
    .catch((error: Error) => Promise.reject(new ApiError(error.message, 0)));

  if (status < 300 && typeof data === "object" && data) return restorePhrases(data);
  if (process.env.NODE_ENV !== "production") console.warn(`${request.url} answered ${status}:`, data);
  throw apiErrorOf(status, data, Number(headers["retry-after"]) || undefined);
}

/** `postUrl` takes the posts of an export, which has no server of its own. */
export function createBrowserApi(site: Site, postUrl?: string): Api {
  const read = remember((url) => send({ url }), KEEP_REPLY_MS);
  return {
    get<Reply>(path: string, query = {}) {
      const search = new URLSearchParams({ ...query, lang: site.lang }).toString();
      // A file server ignores the query, but caches go by it.
      const file = site.exported ? exportedReplyPath(path, site.lang) : path;
      return read(hrefFor(site, `${file}?${search}`)) as Promise<Reply>;
    },
    post: <Reply>(path: string, data: object) =>
      send({ method: "post", url: postUrl ?? hrefFor(site, path), data }) as Promise<Reply>,
  };
}
