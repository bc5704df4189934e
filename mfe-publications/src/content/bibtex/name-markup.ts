import { Cursor } from "./cursor";
import { STYLE } from "./latex-commands";
import { latexToText } from "./latex-to-text";

const STYLE_START = /(\{\s*)?\\([a-z]+)\s*(\{)?/g;
const SWITCH = /^(?:bf|it|em|sc|bfseries|itshape|scshape)$/;

const SIGN = String.raw`(?:[*∗†‡§¶‖]|\\(?:ast|star|d?dag(?:ger)?|textdagger(?:dbl)?|textasteriskcentered)\b(?:\{\})?)`;
const SIGNS = `${SIGN}(?:,?${SIGN}){0,3}`;
const MARK = new RegExp(
  String.raw`\$(?:\{\})?\^?(?:${SIGNS}|\{${SIGNS}\})\$|\\textsuperscript\{\$?${SIGNS}\$?\}|\^?(?:\{${SIGNS}\}|${SIGN})`,
  "g",
);

/** Labs set their own names in bold. The braces of such a style must not make a name an organisation's. */
export function withoutStyles(latex: string): string {
  if (!latex.includes("\\")) return latex;
  let [text, at] = ["", 0];
  for (const { 0: start, 1: before, 2: name = "", 3: after, index } of latex.matchAll(STYLE_START)) {
    const isStyle = before ? SWITCH.test(name) || STYLE.test(name) : after && STYLE.test(name);
    if (index < at || !isStyle) continue;
    const cursor = new Cursor(latex, before ? index : index + start.length - 1);
    const inside = cursor.takeEnclosed();
    if (inside === undefined) break;
    const styled = before && SWITCH.test(name) ? inside.replace(/\\[a-z]+\s*/, "") : inside;
    text += latex.slice(at, index) + withoutStyles(styled);
    at = cursor.at;
  }
  return text + latex.slice(at);
}

/** Takes the footnote signs, such as the `*` of equal contribution, out of one name. */
export function takeMark(latex: string): { name: string; mark?: string } {
  if (!/[*∗†‡§¶‖\\]/.test(latex)) return { name: latex };
  let mark = "";
  const name = latex.replace(MARK, (written) => {
    mark += latexToText(written)
      .replace(/[∗⋆]/g, "*")
      .replace(/[^*†‡§¶‖]/g, "");
    return "";
  });
  return { name, mark: mark || undefined };
}
