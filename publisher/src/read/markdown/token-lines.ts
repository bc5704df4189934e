import type { MarkdownIt, Token } from "markdown-it";

/** Counts from 0, in the passage. */
export const lineOf = (token: Token): number => token.map?.[0] ?? 0;

export const countLines = (text: string): number => text.split("\n").length - 1;

/** Gives every token its line. markdown-it itself only knows where a block starts. */
export function tokenLines(parser: MarkdownIt): void {
  parser.inline.State = class extends parser.inline.State {
    private counted = 0;
    private line = 0;

    private located(token: Token): Token {
      for (; this.counted < this.pos; this.counted++) if (this.src[this.counted] === "\n") this.line++;
      token.map = [this.line, this.line + 1];
      return token;
    }

    override pushPending(): Token {
      return this.located(super.pushPending());
    }

    override push(type: string, tag: string, nesting: Token["nesting"]): Token {
      return this.located(super.push(type, tag, nesting));
    }
  };

  parser.core.ruler.push("token_lines", ({ tokens }) => {
    let blockLine = 0;
    for (const block of tokens) {
      blockLine = block.map?.[0] ?? blockLine;
      let line = blockLine;
      for (const child of block.children ?? []) {
        if (child.map) line = blockLine + lineOf(child);
        child.map = [line, line + 1];
      }
    }
  });
}

/** Block and inline tokens, in the order of the text. */
export function everyToken(tokens: Token[]): Token[] {
  return tokens.flatMap((token) => (token.type === "inline" ? (token.children ?? []) : token));
}
