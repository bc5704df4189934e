import sanitizeHtml from "sanitize-html";

const DRAWING_TAGS = (
  "svg g defs symbol use switch title desc stylesheet path rect circle ellipse line polyline polygon text tspan " +
  "textPath image marker pattern clipPath mask linearGradient radialGradient stop filter feBlend feColorMatrix " +
  "feComponentTransfer feComposite feConvolveMatrix feDiffuseLighting feDisplacementMap feDistantLight " +
  "feDropShadow feFlood feFuncA feFuncB feFuncG feFuncR feGaussianBlur feMerge feMergeNode feMorphology " +
  "feOffset fePointLight feSpecularLighting feSpotLight feTile feTurbulence"
).split(" ");

const NAMESPACES = { xmlns: "http://www.w3.org/2000/svg", "xmlns:xlink": "http://www.w3.org/1999/xlink" };
const OWN_PART_OR_BITMAP = /^(#|data:image\/(png|jpeg|gif|webp)[;,])/;

function isHarmless(name: string, value: string): boolean {
  if (name === "href" || name === "xlink:href") return OWN_PART_OR_BITMAP.test(value);
  return name === "xml:space" || /^(?!on|xmlns)[a-z][a-z\d-]*$/i.test(name);
}

/** Keeps what draws. Opened on its own, an SVG is a page of the site, and could run script there. */
export function cleanSvg(svg: string): string {
  // The library writes a style's text back unescaped, where it could close its element: so, another name.
  const cleaned = sanitizeHtml(svg.replace(/<(\/?)style\b/g, "<$1stylesheet"), {
    parser: { xmlMode: true, lowerCaseTags: false, lowerCaseAttributeNames: false },
    allowedTags: DRAWING_TAGS,
    allowedAttributes: false,
    allowedSchemes: ["data"],
    parseStyleAttributes: false,
    nonTextTags: ["script", "metadata", "foreignObject"],
    transformTags: {
      "*": (tag, attributes) => {
        const kept = Object.entries(attributes).filter(([name, value]) => isHarmless(name, value));
        const attribs = { ...(tag === "svg" && NAMESPACES), ...Object.fromEntries(kept) };
        return { tagName: tag === "a" ? "g" : tag, attribs };
      },
    },
  });
  return cleaned.replace(/<(\/?)stylesheet\b/g, "<$1style").trim();
}
