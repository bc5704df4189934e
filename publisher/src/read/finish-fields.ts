import type { Pending, Written } from "@labsite/shared";
import { LANGUAGES, localized, type Html, type Lang, type Localized, type Phrase } from "labsite/content";
import { renderMarkdown } from "./markdown/render-markdown";
import { readImage } from "./read-image";
import type { Reading } from "./reading";
import { remember } from "./remember";
import type { ValidYaml } from "./yaml/read-yaml";
import { nodeAt, offsetsByText, type KeyPath } from "./yaml/yaml-tree";

export const LANGUAGE_NAMES: Record<Lang, string> = { hu: "Hungarian", en: "English" };

/** Replaces the markers that a schema left for Markdown, images and links. Null when an image fails. */
export async function finishFields<Value>(
  reading: Reading,
  { value, source, tree }: ValidYaml<Value>,
): Promise<{ value: Value } | null> {
  const markers: [Pending, KeyPath][] = [];
  mapMarkers(value, [], (marker, path) => markers.push([marker, path]));
  const finished = await remember(reading, ["fields", source.file, source.text, markers], (inner) =>
    finishMarkers(inner, { source, tree }, markers),
  );
  let next = 0;
  return finished && { value: mapMarkers(value, [], () => finished[next++]) as Value };
}

function mapMarkers(
  node: unknown,
  path: KeyPath,
  replace: (marker: Pending, path: KeyPath) => unknown,
): unknown {
  if (Array.isArray(node)) return node.map((item, index) => mapMarkers(item, [...path, index], replace));
  if (Object.prototype.toString.call(node) !== "[object Object]") return node;
  if ("$pending" in (node as object)) return replace(node as Pending, path);
  return Object.fromEntries(
    Object.entries(node as object).map(([key, item]) => [key, mapMarkers(item, [...path, key], replace)]),
  );
}

async function finishMarkers(
  reading: Reading,
  { source, tree }: Pick<ValidYaml<unknown>, "source" | "tree">,
  markers: [Pending, KeyPath][],
): Promise<unknown[] | null> {
  const offsets = offsetsByText(tree);
  let failed = false;

  /** A schema may have moved the marker, so its path is only a hint. */
  function offsetOf(text: string, path: KeyPath): number {
    const near = nodeAt(tree, path).node.offset;
    return offsets.get(text)?.find((offset) => offset >= near) ?? offsets.get(text)?.[0] ?? near;
  }

  /** The only language of a text that lacks its translation. */
  function untranslated(written: Written, path: KeyPath): { text: string; lang: Lang } | null {
    if (typeof written === "string") return null;
    const missing = LANGUAGES.find((lang) => !written[lang]);
    const lang = LANGUAGES.find((given) => written[given]);
    if (!missing || !lang) return null;
    const text = written[lang] ?? "";
    reading.report.warning(
      source.placeAt(offsetOf(text, path)),
      `The ${LANGUAGE_NAMES[missing]} translation is missing`,
      `Add "${missing}:" beside it. Until then both languages show this text.`,
    );
    return { text, lang };
  }

  function phrase(written: Written, path: KeyPath): Localized<Phrase> {
    const only = untranslated(written, path);
    return localized((lang) => (typeof written === "string" ? written : written[lang] || (only ?? "")));
  }

  async function markdown(written: Written, path: KeyPath, inline: boolean): Promise<Localized<Html>> {
    const render = (text = "", lang?: Lang): Promise<Html> =>
      renderMarkdown(reading, {
        source,
        text,
        offset: offsetOf(text, path),
        lang,
        form: inline ? "line" : "field",
      });
    const only = untranslated(written, path);
    if (typeof written !== "string" && !only) {
      const html = { hu: await render(written.hu, "hu"), en: await render(written.en, "en") };
      return localized((lang) => html[lang]);
    }
    const html = await render(typeof written === "string" ? written : only?.text);
    const tag = inline ? "span" : "div";
    return localized((lang) =>
      only && only.lang !== lang ? `<${tag} lang="${only.lang}">${html}</${tag}>` : html,
    );
  }

  async function finishMarker(marker: Pending, path: KeyPath): Promise<unknown> {
    if (marker.$pending === "link") {
      reading.links.push({ url: marker.url, place: source.placeAt(offsetOf(marker.url, path)) });
      return marker.url;
    }
    if (marker.$pending === "image") {
      const image = await readImage(
        reading,
        marker.file,
        source.placeAt(offsetOf(marker.file, path)),
        marker.preview,
      );
      failed ||= !image;
      return { ...image, alt: phrase(marker.alt ?? "", path) };
    }
    if (marker.$pending === "phrase") return phrase(marker.source, path);
    return markdown(marker.source, path, marker.$pending === "inline-markdown");
  }

  const finished = await Promise.all(markers.map(([marker, path]) => finishMarker(marker, path)));
  return failed ? null : finished;
}
