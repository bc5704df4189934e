import { promisify } from "node:util";
import zlib from "node:zlib";
import { negotiate } from "@fastify/accept-negotiator";
import { ENCODINGS } from "@labsite/renderer";
import { LRUCache } from "lru-cache";

export type Encoding = (typeof ENCODINGS)[number];

/** Room for a whole page: each block that fills is one more trip to the thread pool. */
const chunkSize = 2 ** 16;
const brotli = promisify(zlib.brotliCompress);
const unbrotli = promisify(zlib.brotliDecompress);
const gunzip = promisify(zlib.gunzip);
const gzip = promisify(zlib.gzip);

/** `effort` is brotli's quality, 0 to 11. The work is done off the main thread. */
export async function compress(bytes: Uint8Array, encoding: Encoding, effort: number): Promise<Uint8Array> {
  const packed = await (encoding === "br"
    ? brotli(bytes, {
        chunkSize,
        params: {
          [zlib.constants.BROTLI_PARAM_QUALITY]: effort,
          [zlib.constants.BROTLI_PARAM_SIZE_HINT]: bytes.length,
        },
      })
    : gzip(bytes, { chunkSize, level: Math.min(effort, 9) }));
  // zlib gives a slice of its block, all of which a cache would keep alive.
  return new Uint8Array(packed);
}

export function decompress(packed: Uint8Array, encoding: Encoding, maxOutputLength: number): Promise<Buffer> {
  return (encoding === "br" ? unbrotli : gunzip)(packed, { maxOutputLength });
}

const choices = new LRUCache<string, Encoding | "identity">({
  max: 100,
  memoMethod: (header) => negotiate(header, [...ENCODINGS]) ?? "identity",
});

export function chooseEncoding(acceptEncoding = ""): Encoding | "identity" {
  return choices.memo(acceptEncoding);
}
