import { createHash } from "node:crypto";
import { searchWords } from "../library/search-words";

const SAFE = /^[a-z\d][a-z\d_-]{0,79}$/;
const RESERVED_FILE_NAME = /^(con|prn|aux|nul|com\d|lpt\d)$/;

/**
 * A URL segment and file name that depends on the key alone. Keys ignore letter case, as some file
 * systems do; where more than case is lost, a hash keeps two keys apart.
 */
export function paperId(key: string): string {
  const lower = key.toLowerCase();
  if (SAFE.test(lower) && !RESERVED_FILE_NAME.test(lower)) return lower;
  const words =
    searchWords(lower)
      .join("-")
      .slice(0, 60)
      .match(/[a-z\d]+/g) ?? [];
  return [...words, createHash("sha256").update(lower).digest("hex").slice(0, 8)].join("-");
}
