import type { Report } from "labsite/content";
import { isAlias, isMap, isScalar, isSeq, type ParsedNode, type Scalar, type YAMLMap } from "yaml";
import { LARGEST_TEXT, type Source } from "../source";
import type { YamlTree } from "./yaml-tree";

const WEIGHT_OF_A_NODE = 16;

/** Turns the parser's nodes into a {@link YamlTree}, and reports what YAML allows but nobody means. */
export class TreeBuilder {
  private readonly anchors = new Map<string, { tree: YamlTree | null; weight: number }>();
  /** About the characters so far, with every alias written out; and the aliases' share of them. */
  private weight = 0;
  private repeated = 0;
  private failed = false;

  constructor(
    private readonly source: Source,
    private readonly report: Report,
  ) {}

  build(root: ParsedNode | null): YamlTree | null {
    const tree = this.treeOf(root) ?? { value: undefined, offset: 0 };
    return this.failed ? null : tree;
  }

  private treeOf(node: ParsedNode | null): YamlTree | null {
    if (!node || this.repeated > LARGEST_TEXT) return null;
    const offset = node.range[0];
    if (isAlias(node)) return this.aliased(node.source, offset);

    const before = this.weight;
    this.weight += WEIGHT_OF_A_NODE;
    const tree = isMap(node)
      ? this.group(node, offset)
      : isSeq(node)
        ? this.list(node.items, offset)
        : this.scalar(node);
    if (node.anchor) this.anchors.set(node.anchor, { tree, weight: this.weight - before });
    return tree;
  }

  private scalar({ value, range, type }: Scalar.Parsed): YamlTree | null {
    const comment = type === "PLAIN" && /^ *(#[^\s#]+)/.exec(this.source.text.slice(range[1], range[1] + 80));
    if (comment)
      this.report.warning(
        this.source.placeAt(range[1]),
        `The rest of the line from "${comment[1]}" is read as a comment`,
        'Put the value in quotes or, if it is a comment, a space after "#".',
      );
    if (typeof value !== "string") return null;
    this.weight += value.length;
    return { value, offset: range[0] };
  }

  private list(nodes: ParsedNode[], offset: number): YamlTree {
    // A bare dash is dropped, but "" and ~ keep their place: they may be a table's empty cell.
    const items = nodes.flatMap(
      (node) =>
        this.treeOf(node) ?? (isScalar(node) && node.source ? { value: "", offset: node.range[0] } : []),
    );
    const children = new Map(items.map((item, index) => [String(index), item]));
    return { value: items.map(({ value }) => value), offset, children };
  }

  private group({ items, flow }: YAMLMap.Parsed, offset: number): YamlTree | null {
    const children = new Map<string, YamlTree>();
    const seen = new Set<string>();
    for (const { key, value } of items) {
      const at = key.range[0];
      const name = isScalar(key) ? key.source : this.source.text.slice(at, key.range[1]);
      if (seen.has(name)) this.fail(at, `The key "${name}" is given twice`, "Keep one of the two.");
      if (flow && !value)
        this.fail(
          at,
          `"${name}" stands inside { } with no key`,
          "Put a text with a comma or braces in quotes.",
        );
      seen.add(name);

      const child = this.treeOf(value);
      if (!child || (typeof child.value === "string" && !child.value.trim())) continue;
      if (name !== "<<") children.set(name, { ...child, offset: at });
      else for (const [merged, tree] of mergedKeys(child)) if (!seen.has(merged)) children.set(merged, tree);
    }
    if (children.size === 0 && items.length > 0) return null;
    const value = Object.fromEntries([...children].map(([name, child]) => [name, child.value]));
    return { value, offset, children };
  }

  private aliased(name: string, offset: number): YamlTree | null {
    const { tree, weight } = this.anchors.get(name) ?? { tree: null, weight: 0 };
    this.weight += weight;
    this.repeated += weight;
    if (!this.anchors.has(name))
      this.fail(
        offset,
        `"*${name}" is read as an alias, but has no anchor`,
        'Put a text that starts with "*" in quotes.',
      );
    if (this.repeated > LARGEST_TEXT)
      this.fail(
        offset,
        "The file's aliases expand to more than 2 MB",
        "Use fewer aliases, and none inside another.",
      );
    return tree && { ...tree, offset };
  }

  private fail(offset: number, cause: string, remedy: string): void {
    this.failed = true;
    this.report.error(this.source.placeAt(offset), cause, remedy);
  }
}

/** What `<<: *a` or `<<: [*a, *b]` brings in. The first of a list wins, so it comes last. */
function mergedKeys(tree: YamlTree): [string, YamlTree][] {
  const children = [...(tree.children ?? [])];
  return Array.isArray(tree.value) ? children.reverse().flatMap(([, item]) => mergedKeys(item)) : children;
}
