import { MAX_ID_LENGTH } from "../bonus/submission";

const MAX_PATTERN_LENGTH = 200;
/** A millisecond's work or so. Three open-ended repeats in a row, as in an e-mail address, fit. */
const MAX_WAYS = 300_000;

/** A class, an escape, a group's bracket, a repeat or one character. Back-references and lookaround are none. */
const TOKEN =
  /\[(?:\\.|[^\]\\])*\]|\\[dDsSwW]|\\[^a-zA-Z\d]|\((?:\?:|(?!\?))|(?:[*+?]|\{\d+(?:,\d*)?\})\??|[^\\[({]/gy;
const SHORTHAND: Record<string, string> = { "*": "{0,}", "+": "{1,}", "?": "{0,1}" };

/** In how many ways a repeat can match, if what it repeats can in `ways`. Null for a token that is no repeat. */
function repeated(ways: number, token: string): number | null {
  const [, min, comma, max] = /^\{(\d+)(,?)(\d*)/.exec(SHORTHAND[token.charAt(0)] ?? token) ?? [];
  if (min === undefined) return null;
  const most = Math.min(Number(comma ? max || Infinity : min), MAX_ID_LENGTH);
  if (most === 0 || Number(min) > most) return Infinity;
  let sum = 0;
  for (let count = Number(min); count <= most; count++) sum += ways ** count;
  return sum;
}

/** An upper bound on the paths that a backtracking engine tries. Takes tokens up to the group's end. */
function waysOf(tokens: string[]): number {
  let [total, before, last, isEmpty] = [0, 1, 1, true];
  for (let token = tokens.shift(); token && token !== ")"; token = tokens.shift()) {
    const repeat = repeated(last, token);
    if (repeat !== null) last = repeat;
    else if (token === "|") [total, before, last] = [total + before * last, 1, 1];
    else {
      before *= last;
      last = token.startsWith("(") ? waysOf(tokens) : 1;
      isEmpty &&= token === "^" || token === "$";
    }
  }
  // A group that takes no character could be repeated without end.
  return isEmpty ? Infinity : total + before * last;
}

/** Why the pattern cannot be used, or undefined if no id can make it slow, in Node or in a browser. */
export function patternFault(pattern: string): string | undefined {
  if (pattern.length > MAX_PATTERN_LENGTH)
    return `The pattern is longer than ${MAX_PATTERN_LENGTH} characters`;
  if (/^\/.*\/[a-z]*$/.test(pattern))
    return "The pattern has slashes around it, which every id would need too";
  try {
    new RegExp(pattern);
  } catch {
    return "The pattern is not a regular expression";
  }
  const tokens = [...(pattern.match(TOKEN) ?? [])];
  if (tokens.join("") !== pattern)
    return "The pattern may use only characters, [classes], \\d, \\w, \\s, (groups), | and repeats";
  return waysOf(tokens) > MAX_WAYS ? "The pattern has repeats that could take too long to match" : undefined;
}
