/** One edit turns a shorter word into too many others, and a number into another number. */
const FORGIVABLE = /^\p{L}{4,30}$/u;

/** A word of the library that the typed word at `at` may stand for. */
interface Fix {
  at: number;
  word: string;
  papers: number;
}

/** Finds the words that start with `typed` but for one letter wrong, missing or added, or two swapped. */
function nearPattern(typed: string): RegExp {
  const letters = [...typed];
  const starts = letters.flatMap((letter, at) => {
    const [before, next = "", after] = [
      letters.slice(0, at).join(""),
      letters[at + 1],
      letters.slice(at + 2).join(""),
    ];
    return [
      `${before}[^ ]?${next}${after}`,
      `${before}[^ ]${letter}${next}${after}`,
      before + next + letter + after,
    ];
  });
  return new RegExp(` (?:${starts.join("|")})[^ ]*`, "gu");
}

/** The words with one of them corrected, so that they match a paper. Undefined when no single edit does that. */
export function forgiveTypo(words: string[], texts: string[]): string[] | undefined {
  const patterns = words.map((word) => (FORGIVABLE.test(word) ? nearPattern(word) : undefined));
  const starts = words.map((word) => ` ${word}`);
  const fixes = new Map<string, Fix>();

  for (const text of texts) {
    const at = starts.findIndex((start) => !text.includes(start));
    const pattern = patterns[at];
    if (!pattern || !starts.slice(at + 1).every((start) => text.includes(start))) continue;
    for (const found of text.match(pattern) ?? []) {
      const fix = fixes.get(at + found) ?? { at, word: found.slice(1), papers: 0 };
      fixes.set(at + found, fix);
      fix.papers++;
    }
  }

  // A word of about the typed length is likelier than a longer one that only starts alike.
  const all = [...fixes.values()];
  const whole = all.filter(({ at, word }) => word.length <= (words[at]?.length ?? 0) + 1);
  const reach = (fix: Fix): number =>
    all.reduce((sum, { word, papers }) => sum + (word.startsWith(fix.word) ? papers : 0), 0);
  const [best] = (whole.length > 0 ? whole : all)
    .map((fix) => ({ ...fix, papers: reach(fix) }))
    .sort((a, b) => b.papers - a.papers);
  return best && words.map((word, at) => (at === best.at ? best.word : word));
}
