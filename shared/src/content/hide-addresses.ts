import type { Html } from "../section/language";
import { elementsIn, parseHtml, replaceNodes, sourceOf, textsIn } from "./html";

const MAIL_LINK = /^mailto:([^?]*)/i;
/** The look-behind spares `@name@host` and URLs that hold an `@`. */
const ADDRESS = /(?<![\p{L}\p{N}_.+/@-])([\p{L}\p{N}_.+-]+)@(?=[\p{L}\p{N}-]+\.\p{L})/gu;

function withoutMailLinks(html: Html): Html {
  const edits = elementsIn(parseHtml(html)).flatMap((element) => {
    const written = MAIL_LINK.exec(element.attribs.href ?? "")?.[1];
    if (written === undefined) return [];
    const address = written.replace(/%40/g, "@").replaceAll("&", "&amp;").replaceAll("<", "&lt;");
    const text = sourceOf(html, element.children);
    return [[element, text.includes(address) ? text : `${text} (${address})`] as const];
  });
  return replaceNodes(html, edits);
}

/** Writes each e-mail address in sanitised HTML with `(at)`. A `mailto:` link becomes its text and address. */
export function hideAddresses(given: Html): Html {
  const html = withoutMailLinks(given);
  return replaceNodes(
    html,
    textsIn(parseHtml(html)).map((text) => [text, sourceOf(html, [text]).replace(ADDRESS, "$1 (at) ")]),
  );
}

/** One address, written with `@`, `(at)` or `[at]`, as `name (at) host`. */
export function hideAddress(address: string): string {
  return address
    .replace(/^mailto:/i, "")
    .split(/@|[([]at[)\]]/i)
    .map((part) => part.trim())
    .join(" (at) ");
}
