const EAST_ASIAN = /^[\p{sc=Han}\p{sc=Hangul}\p{scx=Hiragana}\p{scx=Katakana}\p{M}\s]+$/u;
/** Japanese writes foreign names in katakana, and keeps their order. */
const KATAKANA = /^\p{scx=Katakana}+$/u;

/** Whether it is a Chinese, Japanese or Korean name, in its own script. */
export function isEastAsianName(family: string, given = ""): boolean {
  return EAST_ASIAN.test(family + given) && !KATAKANA.test(family);
}

/** The given name first, but 林青岚 for a Chinese, Japanese or Korean name. */
export function joinName(family: string, given = ""): string {
  if (!given || isEastAsianName(family, given)) return family + given;
  return given + (KATAKANA.test(given + family) ? "・" : " ") + family;
}
