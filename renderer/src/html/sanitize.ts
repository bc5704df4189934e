import type { Html } from "@labsite/shared";
import sanitizeHtml from "sanitize-html";

const OPTIONS = {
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
} satisfies sanitizeHtml.IOptions;

const PLAYER = ["src", "title", "controls", "preload", "loop", "muted"];
/** Sizes and permissions pass without a warning: the publisher sets its own. */
const MEDIA = {
  video: [...PLAYER, "poster", "width", "height", "playsinline"],
  audio: PLAYER,
  source: ["src", "type"],
  track: ["src", "kind", "srclang", "label"],
  iframe: "src title width height frameborder allow allowfullscreen loading referrerpolicy".split(" "),
};
const LINK_SCHEMES = [...OPTIONS.allowedSchemes, "webcal", "ftp", "ftps", "sftp"];

const CONTENT_TAGS = [...OPTIONS.allowedTags, ...Object.keys(MEDIA)];
const CONTENT_OPTIONS = {
  ...OPTIONS,
  allowedTags: CONTENT_TAGS,
  allowedAttributes: { ...OPTIONS.allowedAttributes, ...MEDIA },
  allowedSchemesByTag: { a: LINK_SCHEMES },
  selfClosing: [...sanitizeHtml.defaults.selfClosing, "source", "track"],
} satisfies sanitizeHtml.IOptions;

/** Leaves markup that can neither run script nor restyle the page. */
export function sanitize(html: string): Html {
  return sanitizeHtml(html, OPTIONS);
}

/**
 * For the lab's own content. It also keeps the attribute `marker`, and frames and media, so the result
 * is safe only once the publisher has rewritten those.
 */
export function sanitizeContent(html: string, marker: string): Html {
  const { allowedAttributes } = CONTENT_OPTIONS;
  return sanitizeHtml(html, {
    ...CONTENT_OPTIONS,
    allowedAttributes: { ...allowedAttributes, "*": [...allowedAttributes["*"], marker] },
  });
}

/** What `sanitizeContent` takes from one start tag. */
export function removedFromContent(
  tag: string,
  attributes: Record<string, string>,
): { cause: string; remedy: string }[] {
  if (!CONTENT_TAGS.includes(tag) && tag !== "h1")
    return [
      {
        cause: `The HTML element <${tag}> is removed`,
        remedy: "Write it in Markdown, or put it in backticks to show it as text.",
      },
    ];
  const byTag: Record<string, string[] | undefined> = CONTENT_OPTIONS.allowedAttributes;
  const allowed = [...(byTag["*"] ?? []), ...(byTag[tag] ?? [])];
  return Object.entries(attributes).flatMap(([name, value]) => {
    if (!allowed.includes(name))
      return { cause: `The attribute "${name}" of <${tag}> is removed`, remedy: "Delete it." };
    if (!value || (name !== "href" && name !== "src")) return [];
    const alone = `<${tag} ${name}="${value.replaceAll("&", "&amp;").replaceAll('"', "&quot;")}">`;
    if (sanitizeHtml(alone, CONTENT_OPTIONS).includes(` ${name}=`)) return [];
    return {
      cause: `The address "${value.slice(0, 60)}" is removed`,
      remedy:
        tag === "a"
          ? `Use a path of the site, or one of: ${LINK_SCHEMES.join(", ")}.`
          : "Name a file in the content folder.",
    };
  });
}
