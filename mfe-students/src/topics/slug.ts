/**
 * The text as an id for URLs. It imports nothing, because both the content module and the pages
 * use it, and neither may load the other's half of labsite.
 */
export function slug(text: string): string {
  const words = text
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  return words?.join("-") ?? "untitled";
}

/** Gives a function that numbers an id from its second use. No slug holds `_`, so none can clash. */
export function uniqueIds(): (id: string) => string {
  const uses = new Map<string, number>();
  return (id) => {
    const use = (uses.get(id) ?? 0) + 1;
    uses.set(id, use);
    return use === 1 ? id : `${id}_${use}`;
  };
}
