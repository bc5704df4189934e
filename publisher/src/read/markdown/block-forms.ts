import type { Token } from "markdown-it";
import { label } from "./labels";
import { replaceToken, type Rendering } from "./rendering";
import { lineOf } from "./token-lines";

const CALLOUT = /^\[!([a-z]+)\]\s*/i;
const CALLOUT_KINDS = ["note", "tip", "important", "warning", "caution"];

/** A quote that starts with `[!NOTE]` is a callout. Text after the mark replaces its title. */
export function renderCallouts(rendering: Rendering, tokens: Token[]): void {
  tokens.forEach((quote, index) => {
    if (quote.type !== "blockquote_open" || tokens[index + 1]?.type !== "paragraph_open") return;
    const parts = tokens[index + 2]?.children ?? [];
    const [first] = parts;
    const [mark, name] = (first?.type === "text" && CALLOUT.exec(first.content)) || [];
    if (!first || !mark || !name) return;
    const kind = name.toLowerCase();
    if (!CALLOUT_KINDS.includes(kind))
      return rendering.warn(
        lineOf(quote),
        mark,
        `There is no callout [!${name}], so it stays a quote`,
        `Use one of: ${CALLOUT_KINDS.join(", ").toUpperCase()}.`,
      );

    const lineEnd = parts.find(({ type }) => type.endsWith("break"));
    first.content = first.content.slice(mark.length);
    if (!first.content && parts[1] === lineEnd) first.content = label(kind);
    if (lineEnd) replaceToken(lineEnd, "</p>\n<p>");
    rendering.trustAttributes(quote, `class="md-callout md-${kind}" role="note"`);
    rendering.stylesheets.add("callouts");
  });
}

/** markdown-it aligns a column with `style` attributes, which the Content-Security-Policy forbids. */
export function alignColumns(rendering: Rendering, tokens: Token[]): void {
  for (const cell of tokens) {
    const side = /^text-align:(center|right)$/.exec(String(cell.attrGet("style")))?.[1];
    if (!side) continue;
    rendering.trustAttributes(cell, `class="md-${side === "right" ? "end" : side}"`);
    rendering.stylesheets.add("tables");
  }
}

/** An image that is alone in its paragraph and has a title is a figure, with that title as its caption. */
export function renderFigures(tokens: Token[], parseLine: (text: string) => Token[]): void {
  tokens.forEach((open, index) => {
    if (open.type !== "paragraph_open") return;
    const [inline, close] = [tokens[index + 1], tokens[index + 2]];
    const [image, other] = inline?.children ?? [];
    const title = image?.type === "image" && !other && image.attrGet("title");
    if (!title || !inline || close?.type !== "paragraph_close") return;
    image.attrs = image.attrs?.filter(([name]) => name !== "title") ?? null;
    for (const token of [open, close]) Object.assign(token, { tag: "figure", hidden: false });
    const caption = parseLine(`<figcaption>${title}</figcaption>`);
    inline.children = [image, ...caption.map((token) => Object.assign(token, { map: image.map }))];
  });
}
