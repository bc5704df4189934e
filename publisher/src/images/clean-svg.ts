import type { QualifiedTag } from "sax";
import { parseXml } from "./parse-xml";
import { allowedReference, ELEMENTS, isAllowedAttribute, SVG, XLINK } from "./svg-allowlist";

/** Something that the published image lacks. `line` is in the image's own file. */
export interface ImageWarning {
  line: number;
  cause: string;
  remedy: string;
}

const MATHML = "http://www.w3.org/1998/Math/MathML";
const MOST_WARNINGS = 10;
const EMBED_IT = "Embed it in the SVG as a PNG or JPEG, or export the whole drawing as a PNG.";

function escape(text: string, special = /[&<>]/g): string {
  return text.replace(special, (character) => `&#${character.charCodeAt(0)};`);
}

function remedyFor(element: string): string {
  if (/^(animate|set$)/.test(element)) return "Delete the animation, or write it in CSS.";
  if (element === "script") return "Delete it: an image runs no script.";
  return "Convert it to paths in your editor, or export the drawing as a PNG.";
}

/**
 * Writes the file again with only what draws: opened on its own, an SVG is a page of the site, and could
 * run script there. Editors' own data goes in silence, and anything else with a warning.
 */
export function cleanSvg(bytes: Buffer): { svg: string; warnings: ImageWarning[] } {
  const output: string[] = [];
  const warnings = new Map<string, ImageWarning>();
  /** The open elements; null for one that is removed, with all inside it. */
  const parents: ({ name: string; namespace: string } | null)[] = [];

  function warn(line: number, what: string, remedy: string): void {
    const cause = `${what} is removed from the published image`;
    if (!warnings.has(cause) && warnings.size < MOST_WARNINGS) warnings.set(cause, { line, cause, remedy });
  }

  function attributesOf(element: QualifiedTag, namespace: string, line: number): Map<string, string> {
    const kept = new Map<string, string>();
    if (namespace !== parents.at(-1)?.namespace) kept.set("xmlns", namespace);
    if (parents.length === 0) kept.set("xmlns:xlink", XLINK);
    for (const attribute of Object.values(element.attributes)) {
      const { name, local, uri, value } = attribute;
      if (name !== "href" && !(local === "href" && uri === XLINK)) {
        if (isAllowedAttribute(namespace, attribute)) kept.set(name, value);
      } else if (element.local !== "a" && value.trim()) {
        const url = allowedReference(value.trim());
        if (url) kept.set(name === "href" ? name : "xlink:href", url);
        else warn(line, `The reference to "${value.replace(/^(.{40}).+/s, "$1…")}"`, EMBED_IT);
      }
    }
    return kept;
  }

  parseXml(bytes, {
    open(element, line) {
      const { local: name } = element;
      const namespace = element.uri || SVG;
      const isInsideRemoved = parents.at(-1) === null;
      if (isInsideRemoved || !ELEMENTS.get(namespace)?.has(name)) {
        if (parents.length === 0) throw new Error(`its root is not in the namespace ${SVG}`);
        const wouldDraw = (ELEMENTS.has(namespace) || namespace === MATHML) && name !== "metadata";
        if (wouldDraw && !isInsideRemoved) warn(line, `<${name}>`, remedyFor(name));
        return void parents.push(null);
      }
      const attributes = [...attributesOf(element, namespace, line)].map(
        ([key, value]) => ` ${key}="${escape(value, /[&<"]/g)}"`,
      );
      output.push(`<${name}${attributes.join("")}>`);
      parents.push({ name, namespace });
    },
    close() {
      const element = parents.pop();
      if (element) output.push(`</${element.name}>`);
    },
    text(text) {
      if (parents.at(-1)) output.push(escape(text));
    },
    instruction(name, line) {
      if (name === "xml-stylesheet") warn(line, "The link to a stylesheet", "Put its rules in a <style>.");
    },
  });
  return { svg: output.join(""), warnings: [...warnings.values()] };
}
