/** A reading position in a text. */
export class Cursor {
  constructor(
    readonly text: string,
    public at = 0,
  ) {}

  get next(): string | undefined {
    return this.text[this.at];
  }

  /** What a sticky pattern matches here. */
  peek(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    return pattern.exec(this.text)?.[0];
  }

  take(pattern: RegExp): string | undefined {
    const found = this.peek(pattern);
    this.at += found?.length ?? 0;
    return found;
  }

  /**
   * The inside of the `{…}` or `"…"` that starts here, or undefined when it never ends. As in
   * BibTeX, escaped braces count too.
   */
  takeEnclosed(): string | undefined {
    const { text, at: start } = this;
    const closer = text[start] === '"' ? '"' : "}";
    for (let at = start + 1, depth = 0; at < text.length && depth >= 0; at++) {
      const char = text[at];
      if (char === closer && depth === 0 && (closer === "}" || text[at - 1] !== "\\")) {
        this.at = at + 1;
        return text.slice(start + 1, at);
      }
      if (char === "{") depth++;
      if (char === "}") depth--;
    }
    return undefined;
  }
}
