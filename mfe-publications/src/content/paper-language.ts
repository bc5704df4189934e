const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];

/** Names in babel and in library catalogues that `Intl` does not know. */
const OTHER_NAMES: Record<string, string> = {
  ngerman: "german",
  germanb: "german",
  naustrian: "german",
  austrian: "german",
  brazil: "portuguese",
  brazilian: "portuguese",
  frenchb: "french",
  francais: "french",
};

let codes: Map<string, string> | undefined;

/** Each language with a two-letter code, by its English name and by its own. */
function codesByName(): Map<string, string> {
  const nameIn = (lang: string, code: string): string =>
    new Intl.DisplayNames([lang, "en"], { type: "language" }).of(code)?.toLowerCase() ?? code;
  const all = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));
  const known = new Set(Intl.DisplayNames.supportedLocalesOf(all));
  return new Map(
    [...known].flatMap((code) => [code, "en"].map((lang) => [nameIn(lang, code), code] as const)),
  );
}

function named(written: string): string | undefined {
  const [word = ""] = written.toLowerCase().match(/[\p{L}\p{M}]+/u) ?? [];
  if (/^[a-z]{2,3}$/.test(word)) return new Intl.Locale(word).language.match(/^..$/)?.[0];
  if (!word || word === "english") return word ? "en" : undefined;
  codes ??= codesByName();
  return codes.get(Object.hasOwn(OTHER_NAMES, word) ? (OTHER_NAMES[word] ?? word) : word);
}

/** Scripts that all but tell the language. Japanese has kana among its ideographs. */
const SCRIPTS = Object.entries({
  ja: /[\p{sc=Hiragana}\p{sc=Katakana}]/u,
  ko: /\p{sc=Hangul}/u,
  zh: /^\P{L}*\p{sc=Han}/u,
  he: /^\P{L}*\p{sc=Hebrew}{2}/u,
  ar: /^\P{L}*\p{sc=Arabic}/u,
});

/** From an entry's `langid` or `language`, which is a code or a name; failing that, from its title's script. */
export function paperLanguage(written: string | undefined, title: string): string {
  return named(written ?? "") ?? SCRIPTS.find(([, script]) => script.test(title))?.[0] ?? "en";
}
