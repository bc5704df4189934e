import type { Report } from "labsite/content";
import { parseDocument, type ErrorCode } from "yaml";
import type { Source } from "../source";
import { TreeBuilder } from "./tree-builder";
import type { YamlTree } from "./yaml-tree";

export const QUOTE_IT = 'If a text holds ": " or starts with a symbol, put it in quotes.';
const ALIGN_IT = "Indent the keys of one group, and the items of one list, by the same number of spaces.";

const EXPLANATIONS: Partial<Record<ErrorCode, [cause: string, remedy: string]>> = {
  TAB_AS_INDENT: ["The line is indented with a tab", "Indent with spaces."],
  BLOCK_AS_IMPLICIT_KEY: [
    'A value holds ": ", or the next line is indented too far',
    `${QUOTE_IT} ${ALIGN_IT}`,
  ],
  MULTILINE_IMPLICIT_KEY: ["The line is not a key with a value", 'Write it as "key: value", with the space.'],
  MULTIPLE_DOCS: ['"---" starts a second document', "Delete the line, or split the file."],
  BAD_DQ_ESCAPE: ["A backslash inside double quotes starts an escape", "Use single quotes."],
  TAG_RESOLVE_FAILED: ['A value starts with "!"', "Put it in quotes."],
  RESOURCE_EXHAUSTION: ["The lists or groups are nested too deeply", "Write it with fewer levels."],
};

/** Reads the text up to `end`. Every scalar stays a string, so `I.401`, `06 1` and `no` are what was typed. */
export function parseYaml(source: Source, report: Report, end?: number): YamlTree | null {
  const document = parseDocument(source.text.slice(0, end), {
    schema: "failsafe",
    customTags: ["null"],
    prettyErrors: false,
    // The library compares each key with every other; the tree finds repeats in one pass.
    uniqueKeys: false,
  });
  // What follows a syntax error is mostly its echo.
  const error =
    document.errors[0] ?? document.warnings.find(({ pos }) => /^![^!]/.test(source.text.slice(...pos)));
  if (!error) return new TreeBuilder(source, report).build(document.contents);
  const [cause, remedy] = EXPLANATIONS[error.code] ?? [error.message, `${ALIGN_IT} ${QUOTE_IT}`];
  report.error(source.placeAt(error.pos[0]), `Not valid YAML. ${cause}`, remedy);
  return null;
}
