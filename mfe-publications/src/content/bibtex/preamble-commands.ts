import { Cursor } from "./cursor";
import { checkLength } from "./macros";

const DEFINITION =
  /\\(?:(?:new|renew|provide)command\*?|def)\s*\{?\\([a-zA-Z]+)\}?\s*(?:\[(\d)\]|(?:#(\d))*)\s*(?=\{)/g;
const MAX_NESTING = 8;

/** Gives a function that writes out the LaTeX commands which `@preamble` defines. */
export function preambleCommands(preamble: string): (latex: string) => string {
  const commands = new Map<string, { arity: number; body: string }>();
  for (const { 0: head, 1: name = "", 2: count, 3: lastParameter, index } of preamble.matchAll(DEFINITION)) {
    const body = new Cursor(preamble, index + head.length).takeEnclosed();
    if (body !== undefined) commands.set(name, { arity: Number(count ?? lastParameter ?? 0), body });
  }

  const writeOut = (latex: string, depth = 0): string => {
    if (commands.size === 0 || depth === MAX_NESTING) return latex;
    const cursor = new Cursor(latex);
    let text = "";
    for (let piece; (piece = cursor.take(/\\[a-zA-Z]+|\\[^]?|[^\\]+/y)); checkLength(text.length)) {
      const command = piece.startsWith("\\") && commands.get(piece.slice(1));
      if (!command) {
        text += piece;
        continue;
      }
      const given = Array.from({ length: command.arity }, () =>
        cursor.take(/\s*(?=\{)/y) === undefined ? cursor.take(/\s*\w/y) : cursor.takeEnclosed(),
      );
      const body = command.body.replace(/#(\d)/g, (_, number: string) => given[Number(number) - 1] ?? "");
      text += writeOut(body, depth + 1);
    }
    return text;
  };
  return writeOut;
}
