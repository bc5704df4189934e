import path from "node:path";
import type { Block, PageDocument, Piece } from "@labsite/shell";
import { inLanguage, plainText, type Html, type Language, type MarkdownFile } from "labsite/content";
import type { FrontMatter } from "./front-matter-schema";
import { topElements, type TopElement } from "./top-elements";

const HEADINGS_WORTH_LISTING = 3;
const DESCRIPTION_LENGTH = 200;

interface Source {
  file: MarkdownFile<FrontMatter>;
  lang: Language;
  pagePath: string;
  /** Gives the block that a `::name` paragraph places, if there is one. */
  placeBlock: (name: string) => Block | undefined;
}

/** One language's page, or null when it has no title. */
export function publishDocument({ file, lang, pagePath, placeBlock }: Source): PageDocument | null {
  const front = inLanguage(file.value, lang);
  const { title, body } = takeTitle(front.title, topElements(file.html));
  const pieces = piecesOf(body, title, placeBlock);
  if (!title) return null;

  const outline = body.flatMap(({ tag, id, html }) =>
    tag === "h2" && id ? [{ id, text: plainText(html) }] : [],
  );
  const opening = body.find(
    (element) => element.tag === "p" && !blockNames(element) && plainText(element.html),
  );
  return {
    title,
    parent: front.parent ? { label: front.parent, path: path.posix.dirname(pagePath) } : undefined,
    lead: front.lead,
    description: front.description ?? shorten(plainText(front.lead ?? opening?.html ?? "") || title),
    lang: file.lang && file.lang !== lang ? file.lang : undefined,
    outline: outline.length >= HEADINGS_WORTH_LISTING ? outline : [],
    pieces,
  };
}

/** The first heading is the title, unless the front matter gives another. It is never shown twice. */
function takeTitle(given: string | undefined, elements: TopElement[]): { title: string; body: TopElement[] } {
  const heading = elements.find(({ tag }) => tag === "h1" || tag === "h2");
  const headingText = plainText(heading?.html ?? "");
  const title = given || headingText;
  return { title, body: elements.filter((element) => element !== heading || headingText !== title) };
}

/** The names in a paragraph that holds nothing but `::name` lines. */
function blockNames({ tag, onlyText }: TopElement): string[] | undefined {
  const lines = tag === "p" ? onlyText?.split("\n") : undefined;
  if (!lines?.every((line) => line.startsWith("::"))) return undefined;
  return lines.map((line) => line.slice(2).trim());
}

function piecesOf(elements: TopElement[], title: string, placeBlock: Source["placeBlock"]): Piece[] {
  const pieces: Piece[] = [];
  let lastHeading = title;
  for (const element of elements) {
    const { tag, html } = element;
    const names = blockNames(element);
    const last = pieces.at(-1);
    if (/^h\d$/.test(tag)) lastHeading = plainText(html);

    if (names) pieces.push(...names.flatMap((name) => placeBlock(name) ?? []));
    else if (tag === "table") pieces.push({ kind: "table", html, label: lastHeading });
    else if (tag === "link") addStylesheet(pieces, html);
    else if (last?.kind === "text") last.html += html;
    else pieces.push({ kind: "text", html });
  }
  return pieces;
}

/** It joins a piece that is there: one of its own would leave a gap on the page. */
function addStylesheet(pieces: Piece[], link: Html): void {
  const piece = pieces.findLast((each) => "html" in each);
  if (piece) piece.html += link;
}

function shorten(text: string): string {
  if (text.length <= DESCRIPTION_LENGTH) return text;
  return `${text.slice(0, DESCRIPTION_LENGTH).replace(/\s\S*$/, "")}…`;
}
