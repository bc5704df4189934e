import { DomUtils, parseDocument } from "htmlparser2";
import type { Html } from "../section/language";

export type HtmlNode = ReturnType<typeof parseDocument>["children"][number];
export type HtmlElement = Extract<HtmlNode, { attribs: unknown }>;
export type HtmlText = Extract<HtmlNode, { nodeType: 3 }>;

/**
 * The outermost nodes of sanitised HTML, which is also well-formed XML: read as that, no tag is
 * implied. Each node knows its place in the source, so an edit leaves the rest byte for byte.
 */
export function parseHtml(html: Html): HtmlNode[] {
  return parseDocument(html, { xmlMode: true, withStartIndices: true, withEndIndices: true }).children;
}

/** Every element, in the order of the source. */
export function elementsIn(nodes: HtmlNode[]): HtmlElement[] {
  return DomUtils.findAll(() => true, nodes);
}

export function textsIn(nodes: HtmlNode[]): HtmlText[] {
  return DomUtils.filter(DomUtils.isText, nodes) as HtmlText[];
}

/** The source of a run of sibling nodes. */
export function sourceOf(html: Html, nodes: HtmlNode[]): Html {
  return html.slice(nodes[0]?.startIndex ?? 0, (nodes.at(-1)?.endIndex ?? -1) + 1);
}

/** The edits are in the order of the source. One inside a node that is replaced has no effect. */
export function replaceNodes(html: Html, edits: (readonly [HtmlNode, Html])[]): Html {
  let result = "";
  let done = 0;
  for (const [{ startIndex, endIndex }, replacement] of edits) {
    if ((startIndex ?? 0) < done) continue;
    result += html.slice(done, startIndex ?? 0) + replacement;
    done = (endIndex ?? 0) + 1;
  }
  return result + html.slice(done);
}
