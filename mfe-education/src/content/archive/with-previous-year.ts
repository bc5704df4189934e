import { isDeepStrictEqual } from "node:util";
import { isMap, isNode, isScalar, isSeq, parseDocument, type Document } from "yaml";

const KEY = "previous_years";

function parse(source: string): Document {
  return parseDocument(source, { schema: "failsafe" });
}

/** Edits the text and not the parsed tree, because writing a tree back would reflow the editor's lines. */
function splice(source: string, item: string): string {
  const eol = source.includes("\r\n") ? "\r\n" : "\n";
  const insert = (at: number, text: string): string => source.slice(0, at) + text + source.slice(at);
  const afterLineOf = (at: number, lines: string): string => {
    const end = source.indexOf("\n", at);
    return end < 0 ? source + eol + lines + eol : insert(end + 1, lines + eol);
  };

  const { contents } = parse(source);
  const pair = isMap(contents) ? contents.items.find(({ key }) => isScalar(key) && key.value === KEY) : null;
  if (!isNode(pair?.key) || !pair.key.range) {
    const last = (contents?.range?.[2] ?? source.length) - 1;
    const closed = /^\.\.\.\s*$/m.test(source.slice(last));
    return afterLineOf(closed ? last : source.length - 1, `${eol}${KEY}:${eol}  - ${item}`);
  }

  const { value } = pair;
  const keyEnd = pair.key.range[1];
  const [start = 0, end = 0] = (isNode(value) && value.range) || [];
  if (start === end) return afterLineOf(keyEnd, `  - ${item}`);
  if (isSeq(value) && value.flow) return insert(start + 1, value.items.length > 0 ? `${item}, ` : item);

  const lineStart = source.lastIndexOf("\n", start) + 1;
  const indent = " ".repeat(start - lineStart);
  if (isSeq(value)) return afterLineOf(keyEnd, `${indent}- ${item}`);

  // A single value stood for the list; it becomes the second item.
  const single = source.slice(start, end).replace(/\n(?=.)/g, "\n  ");
  const head =
    lineStart > keyEnd
      ? `${source.slice(0, start)}- ${item}${eol}${indent}`
      : `${source.slice(0, start).trimEnd()}${eol}  - ${item}${eol}  `;
  return `${head}- ${single}${source.slice(end)}`;
}

/**
 * A course file's text with a link put first in its previous years, and all else as it was.
 * Null when the file is laid out in a way that the edit would not be exactly that.
 */
export function withPreviousYear(source: string, link: { label: string; path: string }): string | null {
  const before = parse(source).toJS() as Record<string, unknown>;
  const earlier = [before[KEY] || []].flat();
  if (JSON.stringify(earlier).includes(`(${link.path})`)) return source;

  const markdown = `[${link.label}](${link.path})`;
  const edited = splice(source, JSON.stringify(markdown));
  const after = parse(edited);
  const exact =
    after.errors.length === 0 &&
    isDeepStrictEqual(after.toJS(), { ...before, [KEY]: [markdown, ...earlier] });
  return exact ? edited : null;
}
