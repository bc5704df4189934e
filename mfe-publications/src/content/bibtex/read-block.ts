import type { Cursor } from "./cursor";

/** A value is the pieces that `#` joins. */
export type Piece = string | { macro: string };
export type Fields = [name: string, value: Piece[]][];

const GAP = /(?:\s+|%.*)*/y;
const NAME = /[^\s"#%(),={}]+/y;
/** Web of Science and Scopus write names with spaces, such as `Early Access Date`. */
const FIELD_NAME = /[^\s"#%(),={}]+(?:[^\S\n]+[^\s"#%(),={}]+){0,5}(?=\s*=)|[^\s"#%(),={}]+/y;
const STRANDED_FIELD = /\s*,?\s*[\w-]+\s*=\s*[{"\w]/y;

function readPiece(cursor: Cursor, field: string): Piece {
  if (cursor.next === "{" || cursor.next === '"') {
    const text = cursor.takeEnclosed();
    if (text === undefined) throw new Error(`a brace or quote in "${field}" is never closed`);
    return text;
  }
  const word = cursor.take(NAME);
  if (word === undefined) throw new Error(`"${field}" has no value`);
  return /^\d[\d./-]*$/.test(word) ? word : { macro: word };
}

export function readValue(cursor: Cursor, field: string): Piece[] {
  const pieces: Piece[] = [];
  do {
    cursor.take(GAP);
    pieces.push(readPiece(cursor, field));
    cursor.take(GAP);
  } while (cursor.take(/#/y));
  return pieces;
}

/** Reads `name = value, …` and the closing bracket. Throws the cause when it cannot. */
export function readFields(cursor: Cursor, closer: string): Fields {
  const fields: Fields = [];
  for (;;) {
    const separated = cursor.take(/(?:[\s,]+|%.*)*/y)?.includes(",");
    const last = fields.at(-1)?.[0];
    if (cursor.next === closer) {
      cursor.at++;
      if (cursor.peek(STRANDED_FIELD)) throw new Error(`"${last}" has one closing brace too many`);
      return fields;
    }
    if (cursor.next === undefined) throw new Error("a closing brace is missing");
    if (last && !separated) throw new Error(`a comma or a closing brace is missing after "${last}"`);

    const name = cursor.take(FIELD_NAME)?.toLowerCase();
    if (!name) throw new Error(`a field's name is missing before ${cursor.next}`);
    if (!cursor.take(/\s*=/y)) throw new Error(`"=" is missing after "${name}"`);
    fields.push([name, readValue(cursor, name)]);
  }
}
