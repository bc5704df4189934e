import type { Parsed, Report, z } from "labsite/content";
import type { FileReading } from "../reading";
import { readSource, type Source } from "../source";
import { defaultMessage, explainIssues } from "./explain-issues";
import { parseYaml } from "./parse-yaml";
import { nodeAt, type KeyPath, type YamlTree } from "./yaml-tree";

/** A file that fits its schema. Its value still holds the markers of pending fields. */
export interface ValidYaml<Value> extends Parsed<Value> {
  source: Source;
  tree: YamlTree;
}

/** `name` is from the content folder's root, with no extension. */
export function readYaml<Schema extends z.ZodType>(
  reading: FileReading,
  name: string,
  schema: Schema,
  parse = (source: Source): YamlTree | null => parseYaml(source, reading.report),
): ValidYaml<z.output<Schema>> | null {
  const [entry, twin] = ["yaml", "yml"]
    .flatMap((extension) => reading.folder.find(`${name}.${extension}`) ?? [])
    .filter(({ isFile }) => isFile);
  if (!entry) return null;
  if (twin) {
    reading.taken.add(twin.file);
    reading.report.error({ file: twin.file, line: 1 }, `There is also ${entry.file}`, "Keep one of the two.");
  }
  const source = readSource(reading, entry);
  const tree = source && parse(source);
  return tree && validate({ source, tree }, schema, reading.report);
}

export function validate<Schema extends z.ZodType>(
  { source, tree }: { source: Source; tree: YamlTree },
  schema: Schema,
  report: Report,
): ValidYaml<z.output<Schema>> | null {
  const at = (...path: KeyPath): ReturnType<Source["placeAt"]> =>
    source.placeAt(nodeAt(tree, path).node.offset);
  const parse = (value: unknown): z.ZodSafeParseResult<z.output<Schema>> =>
    schema.safeParse(value, { error: defaultMessage });

  // An empty file is an empty list or an empty group, whichever the schema takes.
  const asList = tree.value === undefined ? parse([]) : null;
  const result = asList?.success ? asList : parse(tree.value ?? {});
  if (result.success) return { value: result.data, at, source, tree };
  for (const { path, cause, remedy } of explainIssues(result.error.issues, schema, tree))
    report.error(at(...path), cause, remedy);
  return null;
}
