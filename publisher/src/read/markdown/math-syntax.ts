import type { MarkdownIt, StateBlock, StateInline } from "markdown-it";

/** By opening mark. None reads past the next mark, so an unclosed one costs little. */
const FORMULA: Record<string, RegExp> = {
  $$: /\$\$((?:[^$`\\]|\\[^]|\$(?!\$))+)\$\$(?!\$)/y,
  $: /\$(?!\s)((?:[^$`\\]|\\[^])+)(?<!\s)\$/y,
  "\\(": /\\\(((?:[^\\]|\\[^()])+)\\\)/y,
  "\\[": /\\\[((?:[^\\]|\\[^[\]])+)\\\]/y,
};
const OPENING = /\$\$?|\\[([]/y;
const LONGEST_FORMULA = 20_000;

export const isDisplay = (opening: string): boolean => opening === "$$" || opening === "\\[";

interface Formula {
  opening: string;
  tex: string;
  written: string;
}

/** Dollar signs also mark prices and shell variables: "5$/10$", "$5-$10", "$HOME/$USER". */
function isPriceOrVariable(before: string, tex: string, after: string): boolean {
  if (/[a-z\d]/i.test(before) && !/^[_^\\]/.test(tex)) return true;
  if (/[A-Z\d{_]/.test(after) || (/[a-z(]/.test(after) && !/[a-zA-Z\d}]$/.test(tex))) return true;
  return /^\d[\d.,]*[kKM]?,? \p{L}{2,} [^\\=^_]*$/u.test(tex);
}

function formulaAt(text: string, start: number, end = text.length): Formula | null {
  OPENING.lastIndex = start;
  const opening = OPENING.exec(text)?.[0] ?? "";
  const pattern = FORMULA[opening];
  if (!pattern) return null;
  pattern.lastIndex = 0;
  const [written, tex] = pattern.exec(text.slice(start, Math.min(end, start + LONGEST_FORMULA))) ?? [];
  if (!written || !tex?.trim()) return null;
  const [before = "", after = ""] = [text[start - 1], text[start + written.length]];
  return opening === "$" && isPriceOrVariable(before, tex, after) ? null : { opening, tex, written };
}

function inlineFormula(state: StateInline, silent: boolean): boolean {
  const formula = formulaAt(state.src, state.pos, state.posMax);
  if (!formula) return skipDollars(state, silent);
  const isOn = formula.opening.startsWith("$") || Boolean(state.env.latex);
  // A command between the escapes shows that they were meant as maths.
  if (!silent && (isOn || /\\[a-z]{2}/i.test(formula.tex))) {
    const token = state.push(isOn ? "math" : "math_off", "", 0);
    Object.assign(token, {
      markup: formula.opening,
      info: formula.written,
      content: isOn ? formula.tex : "",
    });
  }
  if (isOn) state.pos += formula.written.length;
  return isOn;
}

/** Otherwise the second sign of a `$$` that opens nothing could open a formula. */
function skipDollars(state: StateInline, silent: boolean): boolean {
  if (!state.src.startsWith("$$", state.pos) || state.pos + 2 > state.posMax) return false;
  if (!silent) state.pending += "$$";
  state.pos += 2;
  return true;
}

/** On lines of its own, a formula may hold a line that would otherwise start a list or end a heading. */
function blockFormula(state: StateBlock, first: number, end: number, silent: boolean): boolean {
  const lineAt = (line: number): string =>
    state.src.slice((state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0), state.eMarks[line]);
  const opening = lineAt(first).slice(0, 2);
  if (opening !== "$$" && !(opening === "\\[" && state.env.latex)) return false;
  if ((state.sCount[first] ?? 0) - state.blkIndent >= 4) return false;

  const closing = opening === "$$" ? opening : "\\]";
  let text = lineAt(first);
  let next = first + 1;
  for (let line = text.slice(2); !line.includes(closing); text += `\n${line}`) {
    line = next < end ? lineAt(next++) : "";
    if (!line || text.length > LONGEST_FORMULA) return false;
  }
  const formula = formulaAt(text, 0);
  if (formula?.written !== text.trimEnd()) return false;
  if (silent) return true;
  const token = state.push("math", "", 0);
  Object.assign(token, { markup: opening, info: formula.written, content: formula.tex, map: [first, next] });
  state.line = next;
  return true;
}

/** Makes `math` tokens, whose `info` is the formula as written. `\(` and `\[` need `env.latex`. */
export function mathSyntax(parser: MarkdownIt): void {
  parser.inline.ruler.before("escape", "math", inlineFormula);
  parser.block.ruler.after("fence", "math", blockFormula, { alt: ["paragraph", "blockquote", "list"] });
}
