import { unescape as decodeUrl } from "node:querystring";
import { elementsIn, parseHtml, replaceNodes, type HtmlElement } from "@labsite/shared/html";
import { escapeMarkup } from "@labsite/shell";
import type { Html, Place } from "labsite/content";
import { readImage } from "../read-image";
import type { Reading } from "../reading";
import type { Passage } from "./passage";

const NOT_A_FILE = /^([a-z][a-z\d+.-]*:|\/)/i;
const PROSE_WIDTH = "(min-width: 48rem) 44rem, 100vw";

/** Notes each link for the check, and publishes each image, whether written in Markdown or in HTML. */
export async function resolveLinks(reading: Reading, passage: Passage, html: Html): Promise<Html> {
  const { lang } = passage;
  const placeOf = createLocator(passage);
  const elements = elementsIn(parseHtml(html));
  const ids = new Set(elements.map(({ attribs }) => attribs.id));
  const images = elements.flatMap((element) => {
    const { name, attribs } = element;
    const image = name === "img";
    const url = image ? attribs.src : attribs.href;
    if (url === undefined) return [];
    const place = placeOf(url);
    if (image && !attribs.alt?.trim())
      reading.report.loss(
        place,
        `The image "${decodeUrl(url)}" has no alternative text`,
        "Say what it shows, for those who cannot see it: ![The test bed](photo.jpg).",
      );
    if (image && !NOT_A_FILE.test(url))
      return publishedImage(reading, element, decodeUrl(url), place).then((tag) => [element, tag] as const);
    const withinPassage = url.startsWith("#") && ids.has(decodeUrl(url.slice(1)));
    if (!withinPassage) reading.links.push({ url, place, lang, image });
    return [];
  });
  return replaceNodes(html, await Promise.all(images));
}

async function publishedImage(
  reading: Reading,
  { attribs }: HtmlElement,
  name: string,
  place: Place,
): Promise<Html> {
  const image = await readImage(reading, name, place);
  if (!image) return "";
  const srcset = image.widths.map(({ src, width }) => `${src} ${width}w`).join(", ");
  const width = Number(attribs.width) || image.width;
  const attributes = {
    src: image.src,
    ...(srcset && { srcset, sizes: PROSE_WIDTH }),
    alt: attribs.alt ?? "",
    title: attribs.title,
    width,
    height: Math.round((image.height * width) / image.width),
    loading: "lazy",
  };
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined);
  return `<img ${given.map(([key, value]) => `${key}="${escapeMarkup(String(value))}"`).join(" ")} />`;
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
