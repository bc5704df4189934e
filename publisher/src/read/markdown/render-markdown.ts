import { sanitize } from "@labsite/renderer";
import type { Html } from "labsite/content";
import markdownIt from "markdown-it";
import type { Reading } from "../reading";
import { setHeadingIds } from "./heading-ids";
import type { Passage } from "./passage";
import { resolveLinks } from "./resolve-links";

/** What opens a heading, a quote or a list item. Pasted text has no-break spaces there, which hide it. */
const LINE_MARKS = /^[ \u00a0]*(?:(?:#{1,6}|[-+*>]|\d+[.)])[ \u00a0]+)+/gm;

const parser = markdownIt({ html: true, linkify: true });
// Only a full URL becomes a link: "README.md" is no address, and an e-mail address is never linked unasked.
parser.linkify.set({ fuzzyLink: false, fuzzyEmail: false });

export async function renderMarkdown(reading: Reading, passage: Passage): Promise<Html> {
  const { source, offset, form } = passage;
  const text = passage.text.replace(LINE_MARKS, (marks) => marks.replaceAll("\u00a0", " "));
  const tokens = form === "line" ? parser.parseInline(text, {}) : parser.parse(text, {});
  setHeadingIds(tokens, {
    everyHeading: form === "page",
    onRepeat: (id, line) =>
      reading.report.loss(
        { file: source.file, line: source.placeAt(offset).line + line },
        `Another heading already has the id "${id}"`,
        "Give each heading an id of its own.",
      ),
  });
  const html = sanitize(parser.renderer.render(tokens, parser.options, {})).trim();
  return resolveLinks(reading, passage, html);
}
