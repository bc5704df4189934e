import { validateHeaderValue, type IncomingMessage, type ServerResponse } from "node:http";
import { shortHash } from "@labsite/shared/node/short-hash";
import { DOWNLOAD_HEADER } from "@labsite/shared/section/replies";
import type { Rendered } from "../../render/renderer-contract";
import { chooseEncoding, compress, type Encoding } from "../encodings";
import { SECURITY_HEADERS } from "./security-headers";

const EFFORT = 5;
const MIN_COMPRESSED_BYTES = 512;
const HEADERS_ALLOWANCE_BYTES = 2048;
const SET_HERE = /^(content-length|content-encoding|transfer-encoding|connection|etag)$/;

interface Variant {
  /** Names and values in turn, the quickest form for Node to write. */
  headers: string[];
  body: Uint8Array;
}

/** A reply with all its work done, so that sending it is two writes. */
export interface PreparedReply {
  status: number;
  etag: string | undefined;
  notModified: string[];
  variants: Record<Encoding | "identity", Variant>;
  /** What it takes of memory. */
  bytes: number;
  /** The download to send in its place. */
  download: string | undefined;
}

export async function prepareReply(rendered: Rendered, isPrivate = false): Promise<PreparedReply> {
  const { status, body } = rendered;
  const kept = !isPrivate && rendered.cache !== "never";
  const etag = kept && status === 200 ? `W/"${shortHash(body)}"` : undefined;
  const caching = {
    "cache-control": kept ? "no-cache" : "no-store",
    vary: "accept-encoding",
    ...(etag && { etag }),
  };
  const headers = Object.entries({
    ...SECURITY_HEADERS,
    ...(status === 503 && { "retry-after": "5" }),
    ...Object.fromEntries(Object.entries(rendered.headers).filter(([name]) => !SET_HERE.test(name))),
    ...caching,
    ...(isPrivate && { "referrer-policy": "no-referrer" }),
  });
  for (const [name, value] of headers) validateHeaderValue(name, value);

  const variant = (bytes: Uint8Array, ...more: string[]): Variant => ({
    headers: [...headers.flat(), "content-length", String(bytes.length), ...more],
    body: bytes,
  });
  const identity = variant(new Uint8Array(body));
  const packed = async (encoding: Encoding): Promise<Variant> =>
    body.length < MIN_COMPRESSED_BYTES
      ? identity
      : variant(await compress(body, encoding, EFFORT), "content-encoding", encoding);
  const [br, gzip] = await Promise.all([packed("br"), packed("gzip")]);

  const download = rendered.headers[DOWNLOAD_HEADER];
  return {
    status,
    etag,
    // A browser updates its copy's headers from a 304, and the policy can change while the body does not.
    notModified: headers.flat(),
    variants: { identity, br, gzip },
    bytes: body.length + br.body.length + gzip.body.length + HEADERS_ALLOWANCE_BYTES,
    download: download && decodeURIComponent(download),
  };
}

export function prepareJson(status: number, body: object): Promise<PreparedReply> {
  return prepareReply({
    status,
    headers: { "content-type": "application/json; charset=utf-8" },
    body: Buffer.from(JSON.stringify(body)),
    cache: "never",
  });
}

export function sendPrepared(request: IncomingMessage, response: ServerResponse, reply: PreparedReply): void {
  if (reply.etag && request.headers["if-none-match"]?.includes(reply.etag)) {
    response.writeHead(304, reply.notModified).end();
  } else {
    const { headers, body } = reply.variants[chooseEncoding(request.headers["accept-encoding"])];
    response.writeHead(reply.status, headers).end(body);
  }
}
