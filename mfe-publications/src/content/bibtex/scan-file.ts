import type { Place } from "labsite/content";
import { Cursor } from "./cursor";
import { readFields, readValue, type Fields } from "./read-block";

/** An entry, a `@string` or a `@preamble`, as written. */
export interface Block {
  type: string;
  key: string;
  place: Place;
  fields: Fields;
  /** Why it could not be read. */
  fault?: string;
}

const START_OR_COMMENT = /%.*|@[ \t]*([a-z]+)\s*([{(])|^[ \t]*@([a-z]+)[ \t]+[^\s,]+,[ \t]*$/gim;
const START_OF_LINE_BLOCK = /^[ \t]*@[ \t]*[a-z]+\s*[{(]/gim;

function readBody(cursor: Cursor, block: Block, opener: string | undefined): Fields {
  if (!opener) throw new Error("its opening brace is missing");
  if (block.type === "preamble") return [["preamble", readValue(cursor, "preamble")]];
  if (block.type !== "string") {
    const key = opener === "(" ? /\s*[^,={})\n]*(?=[,)\n])/y : /\s*[^,={}\n]*(?=[,}\n])/y;
    block.key = cursor.take(key)?.trim() ?? "";
    if (!block.key) throw new Error("it has no key, or no comma after its key");
  }
  return readFields(cursor, opener === "(" ? ")" : "}");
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
    const type = (start[1] ?? start[3])?.toLowerCase();
    if (type === "comment" && start[2] === "{" && commentsClose) {
      const comment = new Cursor(text, at - 1);
      commentsClose = comment.takeEnclosed() !== undefined;
      at = Math.max(at, comment.at);
    }
    if (!type || type === "comment") continue;

    for (; counted < start.index; counted++) if (text[counted] === "\n") line++;
    if (limit < at) limit = search(START_OF_LINE_BLOCK, text, at)?.index ?? text.length;
    const cursor = new Cursor(text.slice(at, limit));
    const block: Block = { type, key: "", place: { file, line }, fields: [] };
    try {
      block.fields = readBody(cursor, block, start[2]);
    } catch (error) {
      block.fault = (error as Error).message;
    }
    at += cursor.at;
    blocks.push(block);
  }
  return blocks;
}
