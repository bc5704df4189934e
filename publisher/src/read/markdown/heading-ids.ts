import { foldText } from "labsite/content";
import type { Token } from "markdown-it";

const GIVEN_ID = /\{\s*#([^\s{}]+)\s*\}/;

interface Options {
  /** Also gives an id to the headings that name none. */
  everyHeading: boolean;
  /** `line` counts from 0. */
  onRepeat: (id: string, line: number) => void;
}

/** Takes `{#id}` out of each heading, and makes it the heading's id. */
export function setHeadingIds(tokens: Token[], { everyHeading, onRepeat }: Options): void {
  const used = new Set<string>();
  const unnamed: { heading: Token; text: string }[] = [];

  tokens.forEach((heading, index) => {
    if (heading.type !== "heading_open") return;
    const parts = tokens[index + 1]?.children ?? [];
    const part = parts.findLast(({ type, content }) => type === "text" && GIVEN_ID.test(content));
    const given = part && GIVEN_ID.exec(part.content);
    if (part && given?.[1]) {
      part.content =
        part.content.slice(0, given.index).trimEnd() + part.content.slice(given.index + given[0].length);
      if (used.has(given[1])) onRepeat(given[1], heading.map?.[0] ?? 0);
      used.add(given[1]);
      heading.attrSet("id", given[1]);
    } else if (everyHeading) {
      const words = parts.filter(({ type }) => type !== "html_inline").map(({ content }) => content);
      unnamed.push({ heading, text: words.join("") });
    }
  });

  const counts = new Map<string, number>();
  for (const { heading, text } of unnamed) {
    const slug =
      foldText(text)
        .match(/[\p{L}\p{N}]+/gu)
        ?.join("-") ?? "section";
    let count = counts.get(slug) ?? 1;
    let id = slug;
    while (used.has(id)) id = `${slug}-${++count}`;
    counts.set(slug, count);
    used.add(id);
    heading.attrSet("id", id);
  }
}
