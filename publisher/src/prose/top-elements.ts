import { parseHtml } from "@labsite/shared/html";
import type { Html } from "labsite/content";

export interface TopElement {
  /** Empty for loose text. */
  tag: string;
  id?: string;
  /** With the white space before it. */
  html: Html;
  /** Its text, if it holds nothing else. */
  onlyText?: string;
}

/** The outermost elements, in order. */
export function topElements(html: Html): TopElement[] {
  let start = 0;
  return parseHtml(html).flatMap((node) => {
    if ("data" in node && !node.data.trim()) return [];
    const source = html.slice(start, (start = (node.endIndex ?? 0) + 1));
    if (!("attribs" in node)) return { tag: "", html: source };
    const [first, second] = node.children;
    const onlyText = first && !second && "data" in first ? first.data : undefined;
    return { tag: node.name, id: node.attribs.id, html: source, onlyText };
  });
}
