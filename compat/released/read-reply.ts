import { createHash } from "node:crypto";
import ICAL from "ical.js";
import { parse, type DefaultTreeAdapterTypes } from "parse5";
import { PUBLIC_ORIGIN } from "./old-lab";

/** What a visitor or a program can depend on in a reply, free of its markup. */
export interface Reply {
  status: number;
  type: string;
  /** A page's or text file's words and punctuation marks, in order. */
  text: string[];
  /** `name = value` for each field of JSON or of a calendar, in order. */
  fields: string[];
  /** Targets on the site start with a slash. A redirect's target is its one link. */
  links: string[];
  anchors: string[];
  /** Scripts, styles and images. Their addresses have to keep answering, but pages may use others. */
  assets: string[];
}

const wordsOf = (text: string) => text.match(/[\p{L}\p{N}]+|\S/gu) ?? [];

/** React's `useId` numbers these by their place in the tree, so nobody links to them. */
const GENERATED_ID = /_R_/;

/** Reads HTML, and XML too: sitemaps and feeds are simple enough for the same parser. */
function readMarkup(markup: string, reply: Reply, resolve: (link: string) => string) {
  const textOf = (node: DefaultTreeAdapterTypes.Node): string => {
    if (node.nodeName === "#text") return (node as DefaultTreeAdapterTypes.TextNode).value;
    if (!("tagName" in node)) return "childNodes" in node ? node.childNodes.map(textOf).join("") : "";

    const attributes = Object.fromEntries(node.attrs.map(({ name, value }) => [name, value]));
    const { id, href, src, action, alt = "", name, content } = attributes;
    if (id && !GENERATED_ID.test(id)) reply.anchors.push(id);
    for (const link of [href, src, action].filter(Boolean).map(resolve))
      (link.startsWith("/assets/") ? reply.assets : reply.links).push(link);
    if (node.tagName === "script" || node.tagName === "style") return "";
    if (node.tagName === "meta") return name === "description" || name === "robots" ? ` ${content} ` : "";

    const inner = node.childNodes.map(textOf).join("");
    if (node.tagName !== "loc") return ` ${alt} ${inner} `;
    reply.links.push(resolve(inner));
    return "";
  };
  reply.text = wordsOf(textOf(parse(markup, { scriptingEnabled: false })));
}

/** Array indexes are left out, so that an added item does not rename all the fields after it. */
function fieldsOf(value: unknown, name = ""): string[] {
  if (typeof value !== "object" || value === null) return [`${name} = ${JSON.stringify(value)}`];
  if (Array.isArray(value))
    return [`${name} is a list`, ...value.flatMap((item) => fieldsOf(item, `${name}[]`))];
  return Object.keys(value)
    .sort()
    .flatMap((key) => fieldsOf(value[key], `${name}.${key}`));
}

/** Each property under its event's UID, by which subscribers' calendars know the event. */
function calendarFields(component: ICAL.Component): string[] {
  const owner = component.getFirstPropertyValue("uid") ?? component.name;
  return [
    ...component.getAllProperties().map((property) => `${owner} ${property.toICALString()}`),
    ...component.getAllSubcomponents().flatMap(calendarFields),
  ].sort();
}

export async function readReply(site: string, address: string): Promise<Reply> {
  const response = await fetch(site + address, { redirect: "manual" });
  const body = Buffer.from(await response.arrayBuffer());
  const location = response.headers.get("location");
  const type = location ? "redirect" : (response.headers.get("content-type") ?? "").split(";")[0];
  const { status } = response;
  const reply: Reply = { status, type, text: [], fields: [], links: [], anchors: [], assets: [] };
  const resolve = (link: string) => {
    const { href } = new URL(link, PUBLIC_ORIGIN + address);
    return href.startsWith(`${PUBLIC_ORIGIN}/`) ? href.slice(PUBLIC_ORIGIN.length) : href;
  };

  if (location) reply.links.push(resolve(location));
  else if (address.startsWith("/assets/sections/")) return reply;
  else if (/html|xml/.test(type)) readMarkup(String(body), reply, resolve);
  else if (type.endsWith("json")) reply.fields = fieldsOf(JSON.parse(String(body)));
  else if (type === "text/calendar") reply.fields = calendarFields(ICAL.Component.fromString(String(body)));
  else if (/^text|bibtex|research-info/.test(type)) reply.text = wordsOf(String(body));
  else reply.fields = [`sha256 = ${createHash("sha256").update(body).digest("hex")}`];
  return reply;
}
