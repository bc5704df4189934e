const JUNK =
  /^[.#]|^~\$|~$|\.(bak|orig|old|bib\.sav|save|sw[op]|tmp)$|:Zone\.Identifier$|^(Thumbs\.db|desktop\.ini|__MACOSX|Icon\r)$/i;

/** What file managers and editors leave beside a file. */
export function isJunk(name: string): boolean {
  return JUNK.test(name);
}
