const HASH = "[\\da-f]{24}";
/** No part starts with a dot, so no path that matches leaves its folder. */
const PART = "[\\w@~+-][\\w@~+.-]{0,199}";

export const HASH_PATTERN = new RegExp(`^${HASH}$`);
export const RECORD_PATH = new RegExp(`^releases/(${HASH})\\.json$`);
const CONTENT_PATH = new RegExp(`^files/(${HASH})\\.[a-z\\d]{1,10}$`);
const BUILD_PATH = new RegExp(`^builds/(${HASH})/(${PART}(?:/${PART}){0,9})$`);

/** A file is named for its own hash, or lies in a build whose record has its hash. */
export type StorePath = { hash: string } | { build: string; inside: string };

/** Null for a path that is neither in `files/` nor in `builds/`. */
export function parseStorePath(file: string): StorePath | null {
  const [, hash] = CONTENT_PATH.exec(file) ?? [];
  if (hash) return { hash };
  const [, build, inside] = BUILD_PATH.exec(file) ?? [];
  return build && inside ? { build, inside } : null;
}

/** A mirror keeps compressed copies beside a file, with these endings. */
export const ENCODINGS = ["br", "gzip"] as const;
