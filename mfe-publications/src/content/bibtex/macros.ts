import { defaultStrings } from "@citation-js/plugin-bibtex/lib/input/constants.js";
import type { Place } from "labsite/content";
import { MONTHS, readMonth } from "./months";
import type { Piece } from "./read-block";
import type { Block } from "./scan-file";

/** Room for some thousands of authors. It also stops macros that double each other. */
const MAX_FIELD_LENGTH = 200_000;

interface Definition {
  place: Place;
  pieces: Piece[];
  value?: string;
}

export type Expand = (pieces: Piece[], place: Place, onUndefined: (macro: string) => void) => string;

export function checkLength(length: number): void {
  if (length > MAX_FIELD_LENGTH) throw new Error(`a field is longer than ${MAX_FIELD_LENGTH} characters`);
}

function builtIn(name: string): string | undefined {
  const month = /^[a-z]+$/.test(name) ? readMonth(name) : undefined;
  if (month) return MONTHS[month - 1];
  return Object.hasOwn(defaultStrings, name) ? defaultStrings[name] : undefined;
}

/** Expands the `@string` macros of all files. Of several definitions, the nearest above in the file wins. */
export function createExpander(blocks: Block[]): Expand {
  const definitions = new Map<string, Definition[]>();
  for (const { type, place, fields } of blocks) {
    if (type !== "string") continue;
    for (const [name, pieces] of fields) {
      if (!definitions.has(name)) definitions.set(name, []);
      definitions.get(name)?.push({ place, pieces });
    }
  }

  const open = new Set<Definition>();

  const valueOf = (macro: string, place: Place, onUndefined: (macro: string) => void): string => {
    const all = definitions.get(macro.toLowerCase()) ?? [];
    const usable = (each: Definition): boolean => !open.has(each);
    const above = (each: Definition): boolean =>
      each.place.file === place.file && each.place.line <= place.line && usable(each);
    const definition = all.findLast(above) ?? all.findLast(usable);
    if (!definition) {
      const value = builtIn(macro.toLowerCase());
      if (value === undefined) onUndefined(macro);
      return value ?? macro;
    }
    open.add(definition);
    try {
      return (definition.value ??= expand(definition.pieces, definition.place, onUndefined));
    } finally {
      open.delete(definition);
    }
  };

  const expand: Expand = (pieces, place, onUndefined) =>
    pieces.reduce<string>((text, piece) => {
      const longer = text + (typeof piece === "string" ? piece : valueOf(piece.macro, place, onUndefined));
      checkLength(longer.length);
      return longer;
    }, "");

  return expand;
}
