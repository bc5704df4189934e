import { script } from "./latex-commands";

/** Crossref, IEEE Xplore and Zotero pass on the publisher's XML. Any other tag may be the title's subject. */
const STYLE = /<\/?(?:i|scp|inline-formula|tex-math|(?:jats|mml):[\w-]+)(?: [\w:-]+="[^"<>]*")*>/g;
const SCRIPT = /<(sub|sup)>([^<]*)<\/\1>/g;
const ENTITY = /&(?:(amp|lt|gt|quot|apos|nbsp)|#(\d{1,5}|x[\da-f]{1,4}));/gi;
const NAMED: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: " " };

/** Text without the XML styles and entities that publishers' exports leave in it. */
export function dropMarkup(text: string): string {
  return text
    .replace(STYLE, "")
    .replace(SCRIPT, (_, tag: string, inner: string) => script(tag === "sup" ? "^" : "_", inner))
    .replace(
      ENTITY,
      (_, name?: string, code?: string) =>
        NAMED[name?.toLowerCase() ?? ""] ?? String.fromCodePoint(Number(`0${code}`)),
    );
}
