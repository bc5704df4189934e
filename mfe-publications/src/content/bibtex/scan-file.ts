import type { Place } from "labsite/content";
import { Cursor } from "./cursor";
import { EntryFault } from "./entry";
import { readFields, readValue, type Fields } from "./read-block";

/** An entry, a `@string` or a `@preamble`, as written. */
export interface Block {
  type: string;
  key: string;
  place: Place;
  fields: Fields;
  /** Why it could not be read. */
  fault?: Error;
}

const START_OR_COMMENT = new RegExp(
  [
    /%.*/,
    /@[ \t]*(?<type>[a-z]+)\s*(?<opener>[{(])/,
    /^[ \t]*@(?<unopened>[a-z]+)[ \t]+[^\s,]+,[ \t]*$/,
    // To BibTeX an entry with no "@" or no type is a comment.
    /^[ \t]*(?:(?<bare>[a-z]+)|@)[ \t]*\{(?=(?<key>[^\s,{}=]{0,200}),\s*[\w-]+\s*=)/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gim",
);
const START_OF_LINE_BLOCK = /^[ \t]*@[ \t]*[a-z]+\s*[{(]/gim;

function readBody(cursor: Cursor, block: Block, opener: string | undefined): Fields {
  if (!opener) throw new EntryFault("its opening brace is missing", `Add "{" after @${block.type}.`);
  if (block.type === "preamble") return [["preamble", readValue(cursor, "preamble")]];
  if (block.type !== "string") {
    const key = opener === "(" ? /\s*[^,={})\n]*(?=[,)\n])/y : /\s*[^,={}\n]*(?=[,}\n])/y;
    block.key = cursor.take(key)?.trim() ?? "";
    if (!block.key && cursor.peek(/\s*[^\s,={}]+[ \t]+[^\s,={}]/y))
      throw new EntryFault("it has no comma after its key", "Add the comma.");
  }
  return readFields(cursor, opener === "(" ? ")" : "}");
}

function notAnEntry(type: string): Error {
  return type
    ? new EntryFault(`"@" is missing before "${type}"`, "Add it, or put the entry inside @comment{…}.")
    : new EntryFault('it has no type after "@"', "Add one, as in @article.");
}

function search(pattern: RegExp, text: string, from: number): RegExpExecArray | null {
  pattern.lastIndex = from;
  return pattern.exec(text);
}

/** A block ends before the next line that starts one, so an unclosed brace costs only its own. */
export function scanFile({ text, file }: { text: string; file: string }): Block[] {
  const blocks: Block[] = [];
  let [at, limit, line, counted] = [0, 0, 1, 0];
  let commentsClose = true;

  for (let start; (start = search(START_OR_COMMENT, text, at));) {
    at = start.index + start[0].length;
    const { opener, unopened, bare, key, type: written = unopened ?? bare } = start.groups ?? {};
    const type = written?.toLowerCase() ?? (key === undefined ? undefined : "");
    if (type === "comment" && opener === "{" && commentsClose) {
      const comment = new Cursor(text, at - 1);
      commentsClose = comment.takeEnclosed() !== undefined;
      at = Math.max(at, comment.at);
    }
    if (type === undefined || type === "comment") continue;

    for (; counted < start.index; counted++) if (text[counted] === "\n") line++;
    if (limit < at) limit = search(START_OF_LINE_BLOCK, text, at)?.index ?? text.length;
    const cursor = new Cursor(text.slice(at, limit));
    const block: Block = { type, key: key ?? "", place: { file, line }, fields: [] };
    try {
      if (key !== undefined) throw notAnEntry(type);
      block.fields = readBody(cursor, block, opener);
    } catch (error) {
      block.fault = error as Error;
    }
    at += cursor.at;
    blocks.push(block);
  }
  return blocks;
}
