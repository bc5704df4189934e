/** Schemas for the values of an outside backend, which may be absent, null, empty or of a nearby type. */
import { sanitize } from "@labsite/renderer";
import { z } from "zod";

const MAX_HTML_LENGTH = 200_000;
const SAFE_SCHEMES = ["http:", "https:", "mailto:", "tel:"];
const THIS_SITE = "https://site.invalid";

const isBlank = (value: unknown): boolean =>
  value === null || value === undefined || (typeof value === "string" && value.trim() === "");

export function optional<Value>(schema: z.ZodType<Value>): z.ZodType<Value | undefined> {
  return z.preprocess((value) => (isBlank(value) ? undefined : value), schema.optional()).optional();
}

export function withDefault<Value>(schema: z.ZodType<Value>, fallback: Value): z.ZodType<Value> {
  return optional(schema).transform((value) => value ?? fallback);
}

/** A list, a single value in its place, or nothing. */
export function list<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z.preprocess((value) => [value].flat().filter((each) => !isBlank(each)), z.array(item)).default([]);
}

/** A reply's main list. It may be null or empty, but a reply without it is about something else. */
export function mainList<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z.custom((value) => value !== undefined, "Missing").pipe(list(item));
}

export const text = z
  .union([z.string(), z.number()])
  .transform((value) => String(value).trim())
  .pipe(z.string().min(1));

export const integer = text.pipe(z.string().regex(/^-?\d{1,9}$/)).transform(Number);

export const flag = z.union([z.boolean(), text.pipe(z.stringbool())]);

export const html = text.pipe(z.string().max(MAX_HTML_LENGTH)).transform(sanitize);

/** Absent when it has another value, since the page can do without it. */
export function ifReadable<Value>(schema: z.ZodType<Value>): z.ZodType<Value | undefined> {
  return optional(schema).catch(undefined);
}

/** Parsed as a browser would, so no spelling of `javascript:` gets by. A relative URL is a path of the site. */
export const url = ifReadable(
  text.transform((written) => {
    if (!URL.canParse(written, THIS_SITE)) return undefined;
    const { protocol, origin, href } = new URL(written, THIS_SITE);
    if (!SAFE_SCHEMES.includes(protocol)) return undefined;
    return origin === THIS_SITE ? href.slice(THIS_SITE.length) : href;
  }),
);
