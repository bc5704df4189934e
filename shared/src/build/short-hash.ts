import { createHash } from "node:crypto";

/** 96 bits of SHA-256: short enough for a page to name many files, too long to forge. */
export function shortHash(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 24);
}
