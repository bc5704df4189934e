/** The parts of an SVG that draw, and that cannot run script. */
import type { QualifiedAttribute } from "sax";

export const SVG = "http://www.w3.org/2000/svg";
export const XHTML = "http://www.w3.org/1999/xhtml";
export const XLINK = "http://www.w3.org/1999/xlink";

const SVG_ELEMENTS =
  "svg g a defs symbol use view switch title desc style path rect circle ellipse line polyline polygon text " +
  "tspan textPath image foreignObject marker pattern clipPath mask linearGradient radialGradient stop filter " +
  "feBlend feColorMatrix feComponentTransfer feComposite feConvolveMatrix feDiffuseLighting feDisplacementMap " +
  "feDistantLight feDropShadow feFlood feFuncA feFuncB feFuncG feFuncR feGaussianBlur feImage feMerge " +
  "feMergeNode feMorphology feOffset fePointLight feSpecularLighting feSpotLight feTile feTurbulence";

/** Diagram editors such as draw.io and Mermaid write their labels in HTML. */
const LABEL_ELEMENTS =
  "body div span p a br hr b i u s strike em strong small sub sup font code pre blockquote " +
  "h1 h2 h3 h4 h5 h6 ul ol li table thead tbody tr th td";
const LABEL_ATTRIBUTES = new Set(
  "style class dir lang align color face size border colspan rowspan".split(" "),
);

export const ELEMENTS = new Map([
  [SVG, new Set(SVG_ELEMENTS.split(" "))],
  [XHTML, new Set(LABEL_ELEMENTS.split(" "))],
]);

/** Whether an attribute other than `href` stays on an element of that namespace. */
export function isAllowedAttribute(namespace: string, { name }: QualifiedAttribute): boolean {
  if (name === "xml:space" || name === "xml:lang") return true;
  return namespace === SVG ? /^(?!on|xmlns)[a-z][a-z\d-]*$/i.test(name) : LABEL_ATTRIBUTES.has(name);
}

/** How each format's first bytes look in base64. */
const BITMAP_SIGNATURES = { png: "iVBORw0KGg", jpeg: "/9j/", gif: "R0lGOD", webp: "UklGR" };

/** A reference to a part of the same file or to an embedded bitmap, as it may be published. Else null. */
export function allowedReference(url: string): string | null {
  if (/^(#|data:image\/(png|jpeg|gif|webp)[;,])/.test(url)) return url;
  // Editors mislabel bitmaps, as image/jpg or img/png.
  const data = /^data:[^,]*;base64,\s*(.*)$/is.exec(url)?.[1] ?? "";
  const [format] = Object.entries(BITMAP_SIGNATURES).find(([, start]) => data.startsWith(start)) ?? [];
  return format ? `data:image/${format};base64,${data}` : null;
}
