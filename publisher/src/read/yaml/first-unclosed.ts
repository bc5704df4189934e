import type { CST } from "yaml";

const CLOSERS: Record<string, string> = { "[": "]", "{": "}" };

export interface Unclosed {
  offset: number;
  opener: string;
  closer: string;
}

function isClosed(quoted: string): boolean {
  const unescaped = quoted.slice(1).replace(quoted.startsWith('"') ? /\\./gs : /''/g, "");
  return unescaped.endsWith(quoted.charAt(0));
}

function childrenOf(token: CST.Token): (CST.Token | null | undefined)[] {
  if (token.type === "document") return [token.value];
  return "items" in token ? token.items.flatMap(({ key, value }) => [key, value]) : [];
}

/**
 * The first quote or bracket that is never closed, the innermost first. The library reports the place
 * where it gave up, which can be many lines later.
 */
export function firstUnclosed(tokens: (CST.Token | null | undefined)[]): Unclosed | undefined {
  for (const token of tokens) {
    if (!token) continue;
    const inner = firstUnclosed(childrenOf(token));
    if (inner) return inner;
    const { offset } = token;
    if (token.type === "flow-collection") {
      const opener = token.start.source;
      const closer = CLOSERS[opener] ?? "";
      if (token.end[0]?.source !== closer) return { offset, opener, closer };
    } else if (token.type === "single-quoted-scalar" || token.type === "double-quoted-scalar") {
      const quote = token.source.charAt(0);
      if (!isClosed(token.source)) return { offset, opener: quote, closer: quote };
    }
  }
  return undefined;
}
