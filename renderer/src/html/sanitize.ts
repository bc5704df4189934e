import type { Html } from "@labsite/shared";
import sanitizeHtml from "sanitize-html";

const OPTIONS: sanitizeHtml.IOptions = {
  allowedTags: (
    "a abbr b blockquote br caption code dd del details div dl dt em figcaption figure h2 h3 h4 h5 h6 hr " +
    "i img kbd li mark ol p pre q s small span strong sub summary sup table tbody td tfoot th thead tr u ul"
  ).split(" "),
  allowedAttributes: {
    "*": ["lang", "id"],
    a: ["href", "title"],
    abbr: ["title"],
    img: ["src", "srcset", "sizes", "alt", "title", "width", "height", "loading"],
    ol: ["start"],
    td: ["colspan", "rowspan"],
    th: ["colspan", "rowspan", "scope"],
  },
  allowedSchemes: ["http", "https", "mailto", "tel"],
  // The page's title is its one first-level heading.
  transformTags: { h1: "h2" },
};

/** Leaves markup that can neither run script nor restyle the page. */
export function sanitize(html: string): Html {
  return sanitizeHtml(html, OPTIONS);
}
