import type { ResourceContext } from "labsite/section";

const TRANSLATED = "preprint arxiv code data slides video poster website blog html supp".split(" ");

/** Any other name is the lab's own label. */
export function linkLabel(name: string, t: ResourceContext["t"]): string {
  return TRANSLATED.includes(name) ? t(`link.${name}`) : name;
}
