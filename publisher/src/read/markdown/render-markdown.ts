import type { Html } from "labsite/content";
import markdownIt from "markdown-it";
import type { Reading } from "../reading";
import { alignColumns, renderCallouts, renderFigures } from "./block-forms";
import { closeMedia, embedMedia, imagesToMedia } from "./embed-media";
import { footnoteSyntax, renderFootnotes } from "./footnotes";
import { setHeadingIds } from "./heading-ids";
import { highlightCode } from "./highlight-code";
import { mathSyntax } from "./math-syntax";
import type { Passage } from "./passage";
import { renderMath } from "./render-math";
import { Rendering } from "./rendering";
import { reportLosses } from "./report-losses";
import { resolveLinks } from "./resolve-links";
import { stylesheetLinks } from "./stylesheets";
import { everyToken, tokenLines } from "./token-lines";

/** What opens a heading, a quote or a list item. Pasted text has no-break spaces there, which hide it. */
const LINE_MARKS = /^[ \u00a0]*(?:(?:#{1,6}|[-+*>]|\d+[.)])[ \u00a0]+)+/gm;

const parser = markdownIt({ html: true, linkify: true }).use(mathSyntax).use(footnoteSyntax).use(tokenLines);
// Only a full URL becomes a link: "README.md" is no address, and an e-mail address is never linked unasked.
parser.linkify.set({ fuzzyLink: false, fuzzyEmail: false });

/** The result needs `withLabels` before it is shown. */
export async function renderMarkdown(reading: Reading, passage: Passage): Promise<Html> {
  const { form } = passage;
  const rendering = new Rendering(reading, passage);
  const env = (): Record<string, unknown> => ({ rendering, latex: reading.site.markdown.latex });
  const text = passage.text.replace(LINE_MARKS, (marks) => marks.replaceAll("\u00a0", " "));
  const blocks = form === "line" ? parser.parseInline(text, env()) : parser.parse(text, env());
  setHeadingIds(blocks, {
    everyHeading: form === "page",
    onRepeat: (id, line) =>
      reading.report.loss(
        rendering.placeOf(line, `#${id}`),
        `Another heading already has the id "${id}"`,
        "Give each heading an id of its own.",
      ),
  });
  renderFigures(blocks, (caption) => everyToken(parser.parseInline(caption, env())));

  const tokens = everyToken(blocks);
  // The later steps add HTML that the author did not write.
  reportLosses(rendering, tokens);
  renderCallouts(rendering, blocks);
  alignColumns(rendering, blocks);
  renderFootnotes(rendering, tokens);
  closeMedia(tokens);
  imagesToMedia(rendering, tokens);
  await renderMath(rendering, tokens);
  await highlightCode(rendering, tokens);

  const safe = rendering.sanitize(parser.renderer.render(blocks, parser.options, {})).trim();
  if (safe.includes("<figcaption")) rendering.stylesheets.add("figures");
  const html = await resolveLinks(reading, passage, await embedMedia(rendering, safe));
  return html + stylesheetLinks(rendering);
}
