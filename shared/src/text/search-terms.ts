/** Letters that Unicode does not take apart into a plain one and an accent. */
const PLAIN_LETTERS: Record<string, string> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  ł: "l",
  đ: "d",
  ð: "d",
  þ: "th",
  ı: "i",
};

/** Most text is ASCII, which can skip the slow Unicode patterns. */
const ASCII = /^[ -~]*$/;

/** Lower case with no accents, and spaces around each ideograph. Ids are made from it, so it must not change. */
export function plainLetters(text: string): string {
  if (ASCII.test(text)) return text.toLowerCase();
  return text
    .replace(/[™℠]/g, " ")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}|[ßæœøłđðþı]/gu, (letter) => PLAIN_LETTERS[letter] ?? "")
    .replace(/\p{Ideographic}/gu, " $& ");
}

/** Each letter that people type for another, followed by that one. Greek, Hebrew and Arabic ones are escaped. */
const VARIANTS =
  "ħhŧtŋnəeɓbɗdƙk\u03c2\u03c3" +
  "\u05da\u05db\u05dd\u05de\u05df\u05e0\u05e3\u05e4\u05e5\u05e6" +
  "\u0671\u0627\u0629\u0647\u0649\u064a\u06cc\u064a\u06a9\u0643";
const VARIANT = new RegExp(`[${VARIANTS.replace(/(.)./g, "$1")}]`, "g");
/** It only stretches an Arabic word. */
const TATWEEL = /\u0640/g;

/** Kana, Thai, Lao, Burmese and Khmer, which put no space between words. */
const UNSPACED = /[\u3041-\u30fa\u30fc-\u30ff\u0e01-\u0eff\u1000-\u109f\u1780-\u17ff]+/g;

/** Every letter with the next one. Any part of the run then has only terms that start one of these. */
function inPairs(run: string): string {
  return ` ${Array.from(run, (_, at) => run.slice(at, at + 2)).join(" ")} `;
}

/**
 * What a search compares: a text matches when each term of the query starts one of its terms. They are
 * words in plain letters, with the signs that tell C++ and C# from C. `Intl.Segmenter` is not used, since
 * its dictionaries differ between the server that indexes and the browser that searches.
 */
export function searchTerms(text: string): string[] {
  if (ASCII.test(text)) return text.toLowerCase().match(/[a-z\d]+(?:\+\+|[+#](?![a-z\d]))?/g) ?? [];
  return (
    plainLetters(text)
      .replace(TATWEEL, "")
      .replace(VARIANT, (letter) => VARIANTS.charAt(VARIANTS.indexOf(letter) + 1))
      .replace(UNSPACED, inPairs)
      .match(/[\p{L}\p{N}]+(?:\+\+|[+#](?![\p{L}\p{N}]))?/gu) ?? []
  );
}
