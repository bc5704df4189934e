import path from "node:path";
import { unescape as decodeUrl } from "node:querystring";
import { elementsIn, parseHtml, replaceNodes, type HtmlElement } from "@labsite/shared/html";
import { escapeMarkup } from "@labsite/shell";
import { downloadPath, siteLanguages, type Html, type Place } from "labsite/content";
import type { Token } from "markdown-it";
import { findDownload } from "../downloads";
import { readImage } from "../read-image";
import { videoPlayer } from "./frame-address";
import { frameLabel, label } from "./labels";
import { replaceToken, type Rendering } from "./rendering";
import { linkStylesheet, readStylesheet } from "./stylesheets";
import { lineOf } from "./token-lines";

export const MEDIA_TAGS = ["video", "audio", "iframe", "source", "track"];

const FILES = downloadPath("");
const VIDEO = /\.(mp4|m4v|webm|ogv|mov)(#.*)?$/i;
const AUDIO = /\.(mp3|m4a|ogg|oga|opus|wav|flac)(#.*)?$/i;
const MEDIA_TAG = /<(\/?)(video|audio|iframe)\b[^<>]*>/gi;
const PLAYER_FLAGS = ["loop", "muted"];

function element(name: string, attributes: Record<string, string | undefined>, inner?: Html): Html {
  const given = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined ? [] : ` ${key}="${escapeMarkup(value)}"`,
  );
  return `<${name}${given.join("")}${inner === undefined ? " />" : `>${inner}</${name}>`}`;
}

/** `![Title](address)` of a video or a sound means the same as its HTML element. */
export function imagesToMedia(rendering: Rendering, tokens: Token[]): void {
  for (const token of tokens) {
    if (token.type !== "image") continue;
    const src = String(token.attrGet("src"));
    const tag = VIDEO.test(src) ? "video" : AUDIO.test(src) ? "audio" : videoPlayer(src) && "iframe";
    if (!tag) continue;
    rendering.noteMedia(src, rendering.placeOf(lineOf(token), decodeUrl(src)));
    replaceToken(token, element(tag, { src, title: token.content }, ""));
  }
}

/** An element that is never closed, such as `<video />`, would hide all the text after it. */
export function closeMedia(tokens: Token[]): void {
  const closed = new Set<string>();
  for (const token of tokens.filter(({ type }) => type.startsWith("html_")).reverse())
    for (const { 0: tag, 1: slash, 2: name = "", index } of [
      ...token.content.matchAll(MEDIA_TAG),
    ].reverse()) {
      const end = index + tag.length;
      if (slash) closed.add(name.toLowerCase());
      else if (!closed.delete(name.toLowerCase()))
        token.content = `${token.content.slice(0, end)}</${name}>${token.content.slice(end)}`;
    }
}

/** Writes each media element anew, from checked parts. The sanitiser lets them pass only for this. */
export async function embedMedia(rendering: Rendering, html: Html): Promise<Html> {
  if (!MEDIA_TAGS.some((tag) => html.includes(`<${tag}`))) return html;
  const edits: [HtmlElement, Html][] = [];
  for (const node of elementsIn(parseHtml(html))) {
    const isInside = (node.startIndex ?? 0) < (edits.at(-1)?.[0].endIndex ?? 0);
    if (!MEDIA_TAGS.includes(node.name) || isInside) continue;
    edits.push([node, node.name === "iframe" ? frame(rendering, node) : await player(rendering, node)]);
  }
  return replaceNodes(html, edits);
}

function placeOf(rendering: Rendering, { attribs }: HtmlElement): Place {
  return rendering.mediaPlaces.get(attribs.src ?? "")?.shift() ?? rendering.placeOf(0, "");
}

function linkInstead(url: string, title?: string): Html {
  return /^(https?:|\/)/i.test(url) ? element("a", { href: url }, escapeMarkup(title || url)) : "";
}

/** The frame first holds only a link to its real address, so nothing is asked of that origin before a click. */
function frame(rendering: Rendering, node: HtmlElement): Html {
  const { reading } = rendering;
  const { title, src: written = "" } = node.attribs;
  const src = written.replace(/^\/\//, "https://");
  const place = placeOf(rendering, node);
  const video = videoPlayer(src);
  const url = /^https?:/i.test(src) && URL.canParse(src) ? new URL(src) : null;
  if (!url || !(video || reading.site.markdown.frameOrigins.includes(url.origin))) {
    const link = linkInstead(src, title);
    reading.report.warning(
      place,
      `The frame "${written}" is not allowed, so it ${link ? "becomes a link" : "is left out"}`,
      url
        ? `To show it, list ${url.origin} under frame_origins in site.yaml.`
        : "A frame needs a src that starts with https://.",
    );
    return link;
  }

  const service = video?.service ?? url.host;
  const action = element("b", {}, frameLabel(video ? "playVideo" : "showFrame"));
  const text =
    action +
    (title ? element("span", {}, escapeMarkup(title)) : "") +
    element("small", {}, escapeMarkup(service));
  const srcdoc =
    linkStylesheet(reading, readStylesheet("frame")) + element("a", { href: video?.url ?? url.href }, text);
  rendering.stylesheets.add("media");
  return element(
    "iframe",
    {
      class: video ? "md-media md-video" : "md-media md-frame",
      title: title || service,
      srcdoc,
      // With srcdoc, the default would be the page's own origin.
      allow: ["autoplay", "fullscreen", "picture-in-picture"]
        .map((use) => `${use} ${new URL(video?.url ?? url).origin}`)
        .join("; "),
    },
    "",
  );
}

async function player(rendering: Rendering, node: HtmlElement): Promise<Html> {
  const { reading, passage } = rendering;
  const { name, attribs } = node;
  const place = placeOf(rendering, node);
  const isPlayer = name === "video" || name === "audio";
  const parts = (isPlayer ? [node, ...elementsIn(node.children)] : []).flatMap((part) => {
    const src = part.attribs.src?.replace(/^\/?files\//, FILES);
    if (!src || !MEDIA_TAGS.includes(part.name)) return [];
    const at = part === node ? place : placeOf(rendering, part);
    if (src.startsWith(FILES)) reading.links.push({ url: src, place: at, lang: passage.lang });
    else
      reading.report.warning(
        at,
        `"${src}" is not in files/, so the page cannot play it`,
        `Put it there, and write ${FILES}NAME.`,
      );
    return { ...part.attribs, src, isTrack: part.name === "track", isOwn: src.startsWith(FILES) };
  });
  const sources = parts.filter(({ isTrack }) => !isTrack);
  const own = sources.filter(({ isOwn }) => isOwn);
  if (sources.length === 0)
    reading.report.warning(
      place,
      `<${name}> is left out: there is nothing to play`,
      `Write ![Title](${FILES}NAME.mp4).`,
    );
  if (!own[0]) return linkInstead(sources[0]?.src ?? "", attribs.title);

  const written: Track[] = parts.filter(({ isTrack, isOwn }) => isTrack && isOwn);
  const tracks = written.length > 0 ? written : captionsBeside(rendering, own[0].src);
  const inner = [
    ...own.map(({ src }) => element("source", { src })),
    ...tracks.map(({ src, srclang, label: text, kind = "captions" }) =>
      element("track", { kind, src, srclang, label: text ?? (srclang ? undefined : label("captions")) }),
    ),
  ];
  rendering.stylesheets.add("media");
  return element(
    name,
    {
      class: name === "video" ? "md-media md-video" : "md-media",
      "aria-label": attribs.title || undefined,
      poster: attribs.poster && (await posterOf(rendering, attribs.poster, place)),
      controls: "",
      preload: "metadata",
      ...Object.fromEntries(PLAYER_FLAGS.map((flag) => [flag, flag in attribs ? "" : undefined])),
    },
    inner.join(""),
  );
}

interface Track {
  src: string;
  srclang?: string;
  label?: string;
  kind?: string;
}

/** The captions of `talk.mp4` are `talk.vtt`, or `talk.en.vtt` for one language. */
function captionsBeside({ reading }: Rendering, src: string): Track[] {
  const file = decodeUrl(src.slice(FILES.length).replace(/#.*/, ""));
  const stem = file.slice(0, file.length - path.posix.extname(file).length);
  return [undefined, ...siteLanguages()].flatMap((srclang) => {
    const name = srclang ? `${stem}.${srclang}.vtt` : `${stem}.vtt`;
    return findDownload(reading.downloads, name) ? { src: downloadPath(name), srclang } : [];
  });
}

async function posterOf(
  { reading, passage }: Rendering,
  url: string,
  place: Place,
): Promise<string | undefined> {
  if (!/^(https?:|\/)/i.test(url)) return (await readImage(reading, decodeUrl(url), place))?.src;
  reading.links.push({ url, place, lang: passage.lang, image: true });
  return url;
}
