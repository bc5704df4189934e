import { validateHeaderValue, type IncomingMessage, type ServerResponse } from "node:http";
import { SECURITY_HEADERS } from "@labsite/renderer";
import { DOWNLOAD_HEADER } from "@labsite/shared";
import { shortHash } from "@labsite/shared/build/short-hash";
import type { Rendered } from "@labsite/shell";
import { chooseEncoding, compress, type Encoding } from "../compression/encodings";
import { endSoon } from "./end-soon";

/** The first visitor waits for this one. It takes a third of the time, for a sixth more bytes. */
const QUICK_EFFORT = 2;
const THOROUGH_EFFORT = 6;
const MIN_COMPRESSED_BYTES = 512;
const HEADERS_ALLOWANCE_BYTES = 2048;
const SET_HERE = /^(content-length|content-encoding|transfer-encoding|connection|etag)$/;

/** A browser asks each time. A proxy may keep the reply for `seconds`, and as long again while it fetches the next. */
const cacheControl = (seconds: number): string =>
  seconds > 0 ? `public, max-age=0, s-maxage=${seconds}, stale-while-revalidate=${seconds}` : "no-cache";

interface Variant {
  /** Names and values in turn, the quickest form for Node to write. */
  headers: string[];
  body: Uint8Array;
  /** Nothing better will be made. */
  isFinal: boolean;
}

/**
 * A reply with its headers worked out once. It is compressed only in the encodings that are asked for:
 * quickly at first, and again, with no one waiting, if it is sent a second time.
 */
export class PreparedReply {
  readonly status: number;
  /** The download to send in its place. */
  readonly download: string | undefined;
  /** The most that it takes of memory: each compressed copy is kept only at half the size or less. */
  readonly bytes: number;
  readonly #etag: string | undefined;
  readonly #headers: string[];
  readonly #identity: Variant;
  readonly #packed: Partial<Record<Encoding, Variant | Promise<Variant>>> = {};

  constructor(rendered: Omit<Rendered, "used">, { isPrivate = false, proxySeconds = 0 } = {}) {
    const { status, body } = rendered;
    const kept = !isPrivate && rendered.cache !== "never";
    const etag = kept && status === 200 ? `W/"${shortHash(body)}"` : undefined;
    const headers = Object.entries({
      ...SECURITY_HEADERS,
      ...(status === 503 && { "retry-after": "5" }),
      ...Object.fromEntries(Object.entries(rendered.headers).filter(([name]) => !SET_HERE.test(name))),
      "cache-control": kept ? cacheControl(status === 200 ? proxySeconds : 0) : "no-store",
      vary: "accept-encoding",
      ...(etag && { etag }),
      ...(isPrivate && { "referrer-policy": "no-referrer" }),
    });
    for (const [name, value] of headers) validateHeaderValue(name, value);

    const download = rendered.headers[DOWNLOAD_HEADER];
    this.status = status;
    this.download = download && decodeURIComponent(download);
    this.bytes = 2 * body.length + HEADERS_ALLOWANCE_BYTES;
    this.#etag = etag;
    this.#headers = headers.flat();
    // A small buffer is a slice of a larger block, all of which a cache would keep alive.
    const own = body.length === body.buffer.byteLength ? body : new Uint8Array(body);
    this.#identity = this.#variant(own, true);
  }

  static json(status: number, body: object): PreparedReply {
    return new PreparedReply({
      status,
      headers: { "content-type": "application/json; charset=utf-8" },
      body: Buffer.from(JSON.stringify(body)),
      cache: "never",
    });
  }

  send(request: IncomingMessage, response: ServerResponse): void {
    if (this.#etag && request.headers["if-none-match"]?.includes(this.#etag)) {
      // A browser updates its copy's headers from a 304, and the policy can change while the body does not.
      endSoon(response.writeHead(304, this.#headers));
      return;
    }
    const variant = this.#variantIn(chooseEncoding(request.headers["accept-encoding"]));
    if (variant instanceof Promise) void variant.then((ready) => this.#write(response, ready));
    else this.#write(response, variant);
  }

  #write(response: ServerResponse, { headers, body }: Variant): void {
    endSoon(response.writeHead(this.status, headers), body);
  }

  #variantIn(encoding: Encoding | "identity"): Variant | Promise<Variant> {
    if (encoding === "identity" || this.#identity.body.length < MIN_COMPRESSED_BYTES) return this.#identity;
    const known = this.#packed[encoding];
    if (!known) return (this.#packed[encoding] = this.#pack(encoding, QUICK_EFFORT));
    if (!(known instanceof Promise) && !known.isFinal) {
      known.isFinal = true;
      void this.#pack(encoding, THOROUGH_EFFORT);
    }
    return known;
  }

  async #pack(encoding: Encoding, effort: number): Promise<Variant> {
    const { body } = this.#identity;
    const packed = await compress(body, encoding, effort).catch(() => body);
    return (this.#packed[encoding] =
      packed.length > body.length / 2
        ? this.#identity
        : this.#variant(packed, effort === THOROUGH_EFFORT, "content-encoding", encoding));
  }

  #variant(body: Uint8Array, isFinal: boolean, ...more: string[]): Variant {
    return { headers: [...this.#headers, "content-length", String(body.length), ...more], body, isFinal };
  }
}
