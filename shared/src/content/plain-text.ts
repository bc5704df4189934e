import { Parser } from "htmlparser2";
import type { Html } from "../section/language";

/** Any other element parts two words. */
const INLINE = new Set("a abbr b code del em i kbd mark q s small span strong sub sup u".split(" "));

/** The text that a reader sees, on one line. */
export function plainText(html: Html): string {
  if (!/[<&]/.test(html)) return html.replace(/\s+/g, " ").trim();
  let text = "";
  let isFootnoteLink = false;
  const onTag = (name: string, attributes?: Record<string, string>): void => {
    isFootnoteLink = /^doc-(noteref|backlink)$/.test(attributes?.role ?? "");
    text += INLINE.has(name) ? "" : " ";
  };
  new Parser({
    ontext: (part) => (text += isFootnoteLink ? "" : part),
    onopentag: onTag,
    onclosetag: (name) => onTag(name),
  }).end(html);
  return text.replace(/\s+/g, " ").trim();
}
