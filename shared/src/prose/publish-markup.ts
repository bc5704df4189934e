/** Reads the sanitiser's output, in which tags are balanced and `<`, `>` are escaped everywhere else. */
import type { Html } from "../section/language";

const TAG = /<(\/?)([a-z\d]+)[^<>]*?( \/)?>/g;
const INLINE_TAG = /<\/?(?:a|abbr|b|code|del|em|i|kbd|mark|q|s|small|span|strong|sub|sup|u)\b[^<>]*>/g;
const ENTITIES: Record<string, string> = { "&lt;": "<", "&gt;": ">", "&quot;": '"', "&amp;": "&" };

export interface TopElement {
  tag: string;
  id?: string;
  /** With the white space before it. Loose text is an element with an empty `tag`. */
  html: Html;
}

/** The outermost elements, in order. */
export function topElements(html: Html): TopElement[] {
  const elements: TopElement[] = [];
  let depth = 0;
  let start = 0;
  for (const { 0: whole, 1: closing, 2: tag = "", 3: empty, index } of html.matchAll(TAG)) {
    if (depth === 0 && html.slice(start, index).trim()) {
      elements.push({ tag: "", html: html.slice(start, index) });
      start = index;
    }
    if (!empty) depth += closing ? -1 : 1;
    if (depth > 0) continue;
    const element = html.slice(start, index + whole.length);
    const id = /^\s*<[^<>]* id="([^"]*)"/.exec(element)?.[1];
    elements.push({ tag, id: id && textOf(id), html: element });
    start = index + whole.length;
  }
  if (html.slice(start).trim()) elements.push({ tag: "", html: html.slice(start) });
  return elements;
}

export function textOf(html: Html): string {
  return html
    .replace(INLINE_TAG, "")
    .replace(TAG, " ")
    .replace(/&(?:lt|gt|quot|amp);/g, (entity) => ENTITIES[entity] ?? entity)
    .replace(/\s+/g, " ")
    .trim();
}
