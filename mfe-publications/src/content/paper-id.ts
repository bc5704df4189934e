import { createHash } from "node:crypto";
import { searchWords } from "../library/search-words";

const SAFE = /^[a-z\d][a-z\d_-]{0,199}$/;
const RESERVED_FILE_NAME = /^(con|prn|aux|nul|com\d|lpt\d)$/;

function hashedId(lower: string): string {
  const words =
    searchWords(lower)
      .join("-")
      .slice(0, 60)
      .match(/[a-z\d]+/g) ?? [];
  return [...words, createHash("sha256").update(lower).digest("hex").slice(0, 8)].join("-");
}

/**
 * A URL segment and file name that depends on the key alone. Keys ignore letter case, as some file
 * systems do; where more than case is lost, a hash keeps two keys apart.
 */
export function paperId(key: string): string {
  const lower = key.toLowerCase();
  return SAFE.test(lower) && !RESERVED_FILE_NAME.test(lower) ? lower : hashedId(lower);
}

/** Earlier versions hashed a plain key of over 80 characters. That address has to go on working. */
export function longKeyId(key: string): string | undefined {
  return key.length > 80 && SAFE.test(key.toLowerCase()) ? hashedId(key.toLowerCase()) : undefined;
}
