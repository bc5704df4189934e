import { flattenPhrases } from "./wire-phrases";

/** Asks the shell to send a download in the reply's place. */
export const DOWNLOAD_HEADER = "x-labsite-download";

/** A `/v1` reply. Each phrase goes out as a string, and the API client restores its language. */
export function jsonReply(body: object): Response {
  return Response.json(flattenPhrases(body));
}

export function errorReply(status: number, message: string): Response {
  return Response.json({ message }, { status });
}

/** Sends a file of the lab's downloads folder, such as `can-data/trace-2.zip`. */
export function downloadReply(name: string): Response {
  return new Response(null, { headers: { [DOWNLOAD_HEADER]: encodeURIComponent(name) } });
}
