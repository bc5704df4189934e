import { parseHtml, replaceNodes, sourceOf, textsIn, type HtmlNode } from "@labsite/shared/html";
import type { OfferedBlock } from "@labsite/shell";
import { plainText, type Html, type MarkdownFile, type PublishContext } from "labsite/content";
import { didYouMean } from "../faults/did-you-mean";
import { optionsSchema, referToRecords, type Offers } from "./offered-blocks";

const INLINE_BLOCK = /(?<![\p{L}\p{N}:]):([a-z][a-z\d-]*)\[([^[\]\n]+)\]/gu;
/** Code is shown as typed, a link cannot hold another, and a heading's text is used elsewhere too. */
const VERBATIM = /^(code|pre|kbd|a|h\d)$/;

function isVerbatim(node: HtmlNode): boolean {
  for (let { parent } = node; parent; parent = parent.parent)
    if ("name" in parent && VERBATIM.test(parent.name)) return true;
  return false;
}

/** Marks each `:kind[value]` in a page's text, for its section to fill when the page is rendered. */
export function markInlineBlocks(
  { out, report }: PublishContext,
  { html, find }: MarkdownFile<unknown>,
  { kinds }: Offers,
): { html: Html; inline: OfferedBlock[] } {
  const inline: OfferedBlock[] = [];
  const known = Object.keys(kinds).filter((kind) => kinds[kind]?.inline);

  function mark(written: Html, kind: string, value: Html): Html {
    const typed = plainText(written);
    const offer = known.includes(kind) && kinds[kind];
    if (!offer) {
      const remedy = didYouMean(kind, known) ?? "If it is meant as text, put it in backticks.";
      report.warning(
        find(typed),
        `No section offers the inline block "${kind}", so ${typed} stays text`,
        remedy,
      );
      return written;
    }
    const { data } = optionsSchema(offer).safeParse(plainText(value));
    if (!data) {
      report.loss(find(typed), `The block "${kind}" cannot take "${plainText(value)}"`, "Correct the value.");
      return written;
    }
    referToRecords(out, offer, data, () => find(typed));
    const index = inline.push({ kind: "offered", name: kind, options: data.options }) - 1;
    return `<span data-block="${index}">${value}</span>`;
  }

  const texts = textsIn(parseHtml(html)).filter((text) => text.data.includes("[") && !isVerbatim(text));
  const edits = texts.map((text) => [text, sourceOf(html, [text]).replace(INLINE_BLOCK, mark)] as const);
  return { html: replaceNodes(html, edits), inline };
}
