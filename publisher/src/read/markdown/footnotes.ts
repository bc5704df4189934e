import { shortHash } from "@labsite/shared/build/short-hash";
import type { MarkdownIt, Token } from "markdown-it";
import footnote from "markdown-it-footnote";
import { label } from "./labels";
import { replaceToken, type Rendering } from "./rendering";
import { everyToken, lineOf } from "./token-lines";

interface Mark {
  id: number;
  subId: number;
  label: string;
}

const markOf = (token: Token): Mark => token.meta as unknown as Mark;

/** Reads `[^1]` and its note. `env.rendering` hears of the notes that the plugin would drop. */
export function footnoteSyntax(parser: MarkdownIt): void {
  // The plugin's `^[note]` would take the exponent out of "x^[2]".
  parser.use(footnote).disable("footnote_inline");
  parser.core.ruler.before("footnote_tail", "lost_footnotes", ({ tokens, env }) => {
    if (!env.footnotes) return;
    const marks = everyToken(tokens).filter(({ type }) => type === "footnote_ref");
    const unused = new Set(marks.map((token) => markOf(token).label));
    // Of two notes with one name, the last is shown.
    for (const [index, token] of [...tokens.entries()].reverse()) {
      if (token.type !== "footnote_reference_open" || unused.delete(markOf(token).label)) continue;
      const name = `[^${markOf(token).label}]`;
      (env.rendering as Rendering).warn(
        lineOf(tokens[index + 1] ?? token),
        `${name}:`,
        `The footnote ${name} is left out: nothing refers to it, or a later one has its name`,
        `Write ${name} in the text, and give each footnote a name of its own.`,
      );
    }
  });
}

export function renderFootnotes(rendering: Rendering, tokens: Token[]): void {
  const { form, text } = rendering.passage;
  let prefix = "";
  for (const token of tokens) {
    if (!token.type.startsWith("footnote_")) continue;
    // Several fields share a page.
    prefix ||= form === "page" ? "note:" : `note:${shortHash(text).slice(0, 6)}:`;
    const { id = 0, subId = 0 } = (token.meta ?? {}) as Partial<Mark>;
    const note = `${prefix}${id + 1}`;
    const mark = `${note}:${subId + 1}`;
    const opens = (tag: string, attributes: string): void => {
      Object.assign(token, { type: `${tag}_open`, tag, block: true });
      rendering.trustAttributes(token, attributes);
    };

    if (token.type === "footnote_ref")
      replaceToken(
        token,
        rendering.trust(`<sup><a href="#${note}" id="${mark}" role="doc-noteref">${id + 1}</a></sup>`),
      );
    else if (token.type === "footnote_anchor")
      replaceToken(
        token,
        rendering.trust(
          ` <a href="#${mark}" role="doc-backlink" aria-label="${label("backToText")}">↩\uFE0E</a>`,
        ),
      );
    else if (token.type === "footnote_block_open")
      opens("ol", `class="md-footnotes" aria-label="${label("footnotes")}"`);
    else if (token.type === "footnote_open") opens("li", `id="${note}"`);
    else replaceToken(token, token.type === "footnote_close" ? "</li>\n" : "</ol>\n");
    rendering.stylesheets.add("footnotes");
  }
}
