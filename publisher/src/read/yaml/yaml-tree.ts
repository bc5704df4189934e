/** A YAML value that knows where it is written. Empty values are not in it. */
export interface YamlTree {
  value: unknown;
  /** Of its key, if it has one. */
  offset: number;
  children?: Map<string, YamlTree>;
}

export type KeyPath = readonly PropertyKey[];

/** The node at a path, or its nearest parent. A single value stands for the first item of a list. */
export function nodeAt(tree: YamlTree, path: KeyPath): { node: YamlTree; exact: boolean } {
  let node = tree;
  for (const key of path) {
    if (key === 0 && !Array.isArray(node.value)) continue;
    const child = node.children?.get(String(key));
    if (!child) return { node, exact: false };
    node = child;
  }
  return { node, exact: true };
}

/** Where each text is written, in order. */
export function offsetsByText(tree: YamlTree, offsets = new Map<string, number[]>()): Map<string, number[]> {
  if (typeof tree.value === "string") {
    const text = tree.value.trim();
    if (!offsets.has(text)) offsets.set(text, []);
    offsets.get(text)?.push(tree.offset);
  }
  for (const child of tree.children?.values() ?? []) offsetsByText(child, offsets);
  return offsets;
}
