import { unescape as decodeUrl } from "node:querystring";
import type { Html, Place } from "labsite/content";
import { readImage } from "../read-image";
import type { Reading } from "../reading";
import type { Passage } from "./passage";

/** The sanitiser's output has double-quoted attributes, and `<`, `>` escaped everywhere else. */
const LINK_OR_IMAGE = /(<(?:a|img) [^>]*>)/;
const NOT_A_FILE = /^([a-z][a-z\d+.-]*:|\/)/i;
const PROSE_WIDTH = "(min-width: 48rem) 44rem, 100vw";

/** Notes each link for the check, and publishes each image, whether written in Markdown or in HTML. */
export async function resolveLinks(reading: Reading, passage: Passage, html: Html): Promise<Html> {
  const { lang } = passage;
  const placeOf = createLocator(passage);
  const parts = html.split(LINK_OR_IMAGE).map(async (part, index) => {
    const image = part.startsWith("<img");
    const url =
      index % 2 === 1 ? attribute(part, image ? "src" : "href")?.replaceAll("&amp;", "&") : undefined;
    if (url === undefined) return part;
    const place = placeOf(url);
    if (image && !attribute(part, "alt")?.trim())
      reading.report.loss(
        place,
        `The image "${decodeUrl(url)}" has no alternative text`,
        "Say what it shows, for those who cannot see it: ![The test bed](photo.jpg).",
      );
    if (image && !NOT_A_FILE.test(url)) return publishedImage(reading, part, decodeUrl(url), place);
    const withinPassage = url.startsWith("#") && html.includes(` id="${decodeUrl(url.slice(1))}"`);
    if (!withinPassage) reading.links.push({ url, place, lang, image });
    return part;
  });
  return (await Promise.all(parts)).join("");
}

function attribute(tag: string, name: string): string | undefined {
  return new RegExp(` ${name}="([^"]*)"`).exec(tag)?.[1];
}

async function publishedImage(reading: Reading, tag: string, name: string, place: Place): Promise<string> {
  const image = await readImage(reading, name, place);
  if (!image) return "";
  const srcset = image.widths.map(({ src, width }) => `${src} ${width}w`).join(", ");
  const width = Number(attribute(tag, "width")) || image.width;
  const attributes = {
    src: image.src,
    ...(srcset && { srcset, sizes: PROSE_WIDTH }),
    alt: attribute(tag, "alt") ?? "",
    title: attribute(tag, "title"),
    width,
    height: Math.round((image.height * width) / image.width),
    loading: "lazy",
  };
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined);
  return `<img ${given.map(([key, value]) => `${key}="${value}"`).join(" ")} />`;
}

/** Finds each URL in the source, going on from the last, so that a repeated one gets its own line. */
function createLocator({ source, offset }: Passage): (url: string) => Place {
  let cursor = offset;
  return (url) => {
    for (const from of [cursor, offset])
      for (const typed of [`](${url}`, url, decodeUrl(url)]) {
        const found = source.text.indexOf(typed, from);
        if (found < 0) continue;
        cursor = found + typed.length;
        return source.placeAt(found);
      }
    return source.placeAt(cursor);
  };
}
