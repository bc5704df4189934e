/** BibTeX counts `\{` as a brace too, so braces get commands of their own. */
const COMMANDS: Record<string, string> = {
  "\\": "textbackslash",
  "{": "textbraceleft",
  "}": "textbraceright",
  "~": "textasciitilde",
  "^": "textasciicircum",
  "`": "textasciigrave",
};

/** Plain text as LaTeX on one line. Letters stay as they are, since the files are UTF-8. */
export function escapeLatex(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, " ")
    .replace(/[\\{}~^`%&#_$]/g, (char) => (COMMANDS[char] ? `\\${COMMANDS[char]}{}` : `\\${char}`))
    .replace(/([-'])(?=\1)/g, "$1{}");
}

/** For `doi` and `url`, which are not LaTeX: what could end the field is percent-encoded. */
export function escapeVerbatim(text: string): string {
  return text.replace(/[\\{}\s\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, encodeURIComponent);
}
