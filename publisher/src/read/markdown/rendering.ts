import { randomBytes } from "node:crypto";
import { sanitizeContent } from "@labsite/renderer";
import type { Html, Place } from "labsite/content";
import type { Token } from "markdown-it";
import type { Reading } from "../reading";
import type { Passage } from "./passage";

/** Marks the publisher's own markup on its way through the sanitiser. Content cannot guess the name. */
const OWN = `data-${randomBytes(8).toString("hex")}`;
const OWN_MARKUP = new RegExp(`<span ${OWN}="html(\\d+)"></span>| ${OWN}="([^"]*)"`, "g");

export type Stylesheet = "callouts" | "code" | "figures" | "footnotes" | "math" | "media" | "tables";

/** What the steps share while one passage is rendered. */
export class Rendering {
  readonly stylesheets = new Set<Stylesheet>();
  /** Rules for this passage alone. */
  readonly rules = new Set<string>();
  /** Where the address of each video, sound and frame is written, in order. */
  readonly mediaPlaces = new Map<string, Place[]>();
  private readonly ownHtml: Html[] = [];
  private readonly ownAttributes: string[] = [];

  constructor(
    readonly reading: Reading,
    readonly passage: Passage,
  ) {}

  /** The place in the file of a line of the passage. */
  placeOf(line: number, written: string): Place {
    const { source, offset, text, form } = this.passage;
    const start = source.placeAt(offset);
    if (form === "page") return { file: start.file, line: start.line + line };
    // YAML folds and indents its text, so the same occurrence of the first word is looked up in the file.
    const [word] = /\S+/.exec(written) ?? [];
    if (!word) return start;
    const earlier = text.split("\n", line).join("\n").split(word).length - 1;
    let found = source.text.indexOf(word, offset);
    for (let count = 0; count < earlier && found >= 0; count++)
      found = source.text.indexOf(word, found + word.length);
    return found < 0 ? start : source.placeAt(found);
  }

  warn(line: number, written: string, cause: string, remedy: string): void {
    this.reading.report.warning(this.placeOf(line, written), cause, remedy);
  }

  noteMedia(url: string, place: Place): void {
    this.mediaPlaces.set(url, [...(this.mediaPlaces.get(url) ?? []), place]);
  }

  /** A placeholder for HTML that the sanitiser must not see. */
  trust(html: Html): Html {
    return `<span ${OWN}="html${this.ownHtml.push(html) - 1}"></span>`;
  }

  /** Gives the token's element attributes that content may not have. */
  trustAttributes(token: Token, attributes: string): void {
    token.attrSet(OWN, String(this.ownAttributes.push(` ${attributes}`) - 1));
  }

  sanitize(html: string): Html {
    return sanitizeContent(html, OWN).replace(
      OWN_MARKUP,
      (_, whole?: string, attributes?: string) =>
        (whole ? this.ownHtml[Number(whole)] : this.ownAttributes[Number(attributes)]) ?? "",
    );
  }
}

/** Makes the token render as this HTML. */
export function replaceToken(token: Token, html: Html): void {
  Object.assign(token, { type: "html_inline", content: html, children: null });
}
