import { plainText } from "labsite/content";
import { script } from "../../bibtex/latex-commands";
import { latexToText } from "../../bibtex/latex-to-text";

/** Longer than any real title or abstract. It limits the time spent on a garbage reply. */
const MAX_LENGTH = 20_000;

const ENTITY = /&#?\w{1,30};/g;
const SCRIPT = /<(?:jats:)?(sub|sup|inf)>([^<]*)<\/(?:jats:)?\1>/gi;
const MATH_SCRIPT =
  /<mml:m(sub|sup)>\s*<mml:m[ino]>([^<]*)<\/mml:m[ino]>\s*<mml:m[ino]>([^<]*)<\/mml:m[ino]>/g;
/** A formula comes twice: as MathML, and as its TeX source. */
const TEX_TWIN = /<((?:jats:)?tex-math|mml:annotation)\b[^<>]*>[^<]*<\/\1>/g;
const tags = (names: string): RegExp => new RegExp(`</?(?:${names})(?:\\s[^<>]{0,500})?/?>`, "gi");
const BLOCK = tags("(?:jats:)?(?:p|sec|title|list|list-item|break)|br|div|ul|ol|li|h[1-6]");
/** Any other tag may be what the title is about, as in "The <script> Element". */
const INLINE = tags(
  "(?:jats|mml):[\\w-]+|a|b|i|u|em|strong|italic|bold|sc|scp|tt|span|font|sub|sup|(?:inline-)?formula|tex(?:-math)?",
);
/** TeX between dollar signs, but not the prices in "$5 or $10". */
const FORMULA = /\$\$?([^\s$](?:[^$]{0,200}[^\s$])?)\$\$?(?!\d)/g;
const INVISIBLE = /[\p{Cc}\p{Cs}\u00ad\u200b\u202a-\u202e\u2066-\u2069\ufeff]/gu;

const decode = (text: string): string => text.replace(ENTITY, (entity) => plainText(entity) || " ");
const sign = (tag: string): "^" | "_" => (tag.toLowerCase() === "sup" ? "^" : "_");

/** A service's text on one line, without the JATS, HTML, TeX formulas and control characters that it carries. */
export function cleanText(written = ""): string {
  // Publishers often escape their markup twice.
  const text = decode(decode(written.slice(0, MAX_LENGTH)));
  return (text.includes("<mml:") ? text.replace(TEX_TWIN, "") : text)
    .replace(SCRIPT, (_, tag: string, inner: string) => script(sign(tag), inner.trim()))
    .replace(MATH_SCRIPT, (_, tag: string, base: string, inner: string) => base + script(sign(tag), inner))
    .replace(BLOCK, " ")
    .replace(INLINE, "")
    .replace(FORMULA, (_, formula: string) => latexToText(`\\(${formula}\\)`))
    .replace(/\s/g, " ")
    .replace(INVISIBLE, "")
    .replace(/ {2,}/g, " ")
    .trim()
    .normalize("NFC");
}

export function cleanAbstract(written = ""): string {
  return cleanText(written.replace(/^\s*<jats:title>\s*(abstract|summary)\W{0,3}<\/jats:title>/i, ""));
}

/** Many publishers repeat the subtitle in the title. */
export function joinTitle(title: string, subtitle: string): string {
  if (!title || title.toLowerCase().includes(subtitle.toLowerCase())) return title;
  return `${title}${/[.:?!]$/.test(title) ? "" : ":"} ${subtitle}`;
}
