import { Cursor } from "./cursor";
import { dropMarkup } from "./drop-markup";
import {
  ACCENTS,
  ESCAPES,
  MATHS_ACCENTS,
  OPERATOR,
  script,
  SKIPPED_ARGUMENTS,
  STYLE,
  SYMBOLS,
  TRANSFORMS,
} from "./latex-commands";

const MARKUP = /[\\{}$~`]|--|''/;
/** Most values are plain ASCII with single spaces, and are text as they stand. */
const NEEDS_WORK = /[^ -z]|[\\$`<&]|--|''|^ | $| {2}/;
const PLAIN = /[^\\{}$^_~`'-]+/y;
const SPACE = /\s*/y;
const LIGATURES: Record<string, string> = { "---": "—", "--": "–", "``": "“", "''": "”", "`": "‘", "~": " " };

/** After a `$`: a formula and its end. In "$5 or $10" there is none. */
const FORMULA = /(?!\d[^$\\]*\$\d)(?:[^$\\]|\\[^])*\$/y;

/** Google Scholar writes the braces that protect capitals as maths: `$\{$IoT$\}$`. */
const SCHOLAR_BRACE = /\$\\[{}]\$/g;

class LatexReader extends Cursor {
  private inMaths = false;
  onUnknown?: (command: string) => void;

  /** Up to the closing brace. */
  group(): string {
    let text = "";
    while (this.next !== undefined && !this.take(/\}/y)) text += this.take(PLAIN) ?? this.atom();
    return text;
  }

  private argument = (): string => {
    this.take(SPACE);
    return this.next === undefined || this.next === "}" ? "" : this.atom();
  };

  private atom(): string {
    const token = this.take(/---?|``|''|[^]/uy) ?? "";
    if (token === "{") return this.group();
    if (token === "\\") return this.command(this.take(/[a-zA-Z]+|[^]/uy) ?? "");
    if (token === "$") return this.inMaths || this.peek(FORMULA) ? this.switchMaths(!this.inMaths) : token;
    if (this.inMaths && (token === "^" || token === "_")) return script(token, this.argument());
    return LIGATURES[token] ?? token;
  }

  private switchMaths(on: boolean): string {
    this.inMaths = on;
    return "";
  }

  private accent(mark: string): string {
    const dotted = this.argument().replace(/^ı/, "i").replace(/^ȷ/, "j");
    return dotted.replace(/^.\p{M}*/u, (letter) => letter + mark);
  }

  private command(name: string): string {
    if (/^[~^]$/.test(name) && this.take(/\{\}/y)) return name;
    const mark = ACCENTS.get(name) ?? MATHS_ACCENTS.get(name);
    if (mark) return this.accent(mark);
    if (/^[([\])]$/.test(name)) return this.switchMaths(name === "(" || name === "[");
    if (!/^[a-zA-Z]/.test(name)) return ESCAPES.get(name) ?? name;

    const symbol = SYMBOLS.get(name);
    if (typeof symbol === "string") {
      if (!this.inMaths || !symbol) this.take(SPACE);
      return symbol;
    }
    if (OPERATOR.test(name)) {
      const follows = this.inMaths && /[\w)]/.test(this.text[this.at - name.length - 2] ?? "");
      return (follows ? " " : "") + name + (this.inMaths && this.peek(/[\\{]/y) ? " " : "");
    }
    if (/^(url|path|doi)$/.test(name) && this.next === "{") return verbatim(this.takeEnclosed() ?? "");
    if (name === "ensuremath")
      return latexToText(`\\(${(this.next === "{" && this.takeEnclosed()) || ""}\\)`);

    const skipped = SKIPPED_ARGUMENTS.get(name) ?? 0;
    if (skipped || name.startsWith("cite")) this.take(/\*?(\[[^\]]{0,99}\])?/y);
    if (name.startsWith("cite")) return `[${this.argument()}]`;
    for (let count = 0; count < skipped; count++) this.argument();
    if (skipped) return "";
    const transform = TRANSFORMS.get(name);
    if (transform) return transform(this.argument);
    // An unknown command that takes an argument is a style. Without one it is a name, as in \Wrenkit.
    if (STYLE.test(name) || this.peek(/\s*\{(?!\})/y)) return this.argument();
    this.onUnknown?.(name);
    return name;
  }
}

/** A URL, DOI or file name, without the escapes that exporters put in one. */
export function verbatim(latex: string): string {
  return latex.replace(/\\url(?=\{)|\\(?=[_%&#$~])|[{}]/g, "").replace(/\\textunderscore ?/g, "_");
}

/** Plain Unicode text, in the letter case of the source. `onUnknown` hears of commands shown by name. */
export function latexToText(latex: string, onUnknown?: (command: string) => void): string {
  if (!NEEDS_WORK.test(latex)) return latex;
  let text = latex;
  if (MARKUP.test(latex)) {
    const reader = new LatexReader(latex.replace(SCHOLAR_BRACE, ""));
    reader.onUnknown = onUnknown;
    for (text = ""; reader.next !== undefined;) text += reader.group();
  }
  return dropMarkup(text)
    .replace(/[\s\p{Cc}]{2,}|[^\S ]|\p{Cc}/gu, " ")
    .trim()
    .normalize("NFC");
}
