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

function fold(text: string): string {
  return text
    .replace(/[™℠]/g, " ")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}|[ßæœøłđðþı]/gu, (letter) => PLAIN_LETTERS[letter] ?? "")
    .replace(/\p{Ideographic}/gu, " $& ");
}

/** The words of a text, in lower case and with no accents. Each ideograph is a word. */
export function searchWords(text: string): string[] {
  return fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** The same words, with the signs that tell C++ and C# from C. */
export function searchTerms(text: string): string[] {
  return fold(text).match(/[\p{L}\p{N}]+(?:\+\+|[+#](?![\p{L}\p{N}]))?/gu) ?? [];
}
