/**
 * Marks the English texts that stand in for missing ones with `lang`. `t` can only give a string, so such a
 * text has invisible characters around it, and the JSX runtime that all sections share turns them into markup.
 */
import type { i18n } from "i18next";
import { createElement, Fragment, type ReactNode } from "react";
import jsxRuntime from "react/jsx-runtime";
import { ENGLISH, type Language } from "../section/language";

/** What i18next falls back to. It has English's plural rules, and only the texts that stand in. */
export const UNTRANSLATED = `${ENGLISH}-x-missing`;

/** A section's texts in one language. */
export interface Texts {
  /** The keys whose text is in English, for lack of a translation. */
  $untranslated?: string[];
}

// Unicode's left-to-right isolate, which does no harm if it is ever shown. U+2063 tells it from an author's.
const START = "\u2066\u2063";
const END = "\u2063\u2069";
const MARKED = /\u2066\u2063(.*?)\u2063\u2069/s;
const MARKS = /\u2066\u2063|\u2063\u2069/g;

/** Elements that can hold no other, and those whose label is read in place of their content. */
const TEXT_ONLY = /^(title|option|textarea|text|tspan|desc)$/;
const LABELLED = /^(a|button|summary|input|select|img)$/;

type Props = Record<string, unknown>;

const isMarked = (value: unknown): boolean => typeof value === "string" && value.includes("\u2063");

export function withoutMarks<Value>(value: Value): Value {
  return isMarked(value) ? ((value as string).replace(MARKS, "") as Value) : value;
}

function withMarkup(child: unknown, key?: number): unknown {
  if (Array.isArray(child)) return child.flat(Infinity).some(isMarked) ? child.map(withMarkup) : child;
  if (!isMarked(child)) return child;
  const parts = (child as string)
    .split(MARKED)
    .map(withoutMarks)
    .map((part, index): ReactNode => (index % 2 ? createElement("bdi", { lang: ENGLISH }, part) : part));
  return createElement(Fragment, { key }, ...parts.filter(Boolean));
}

function withLang(tag: string, props: Props): Props {
  if (!Object.values(props).flat(Infinity).some(isMarked)) return props;
  const own = Object.fromEntries(Object.entries(props).map(([name, value]) => [name, withoutMarks(value)]));
  const isTextOnly = TEXT_ONLY.test(tag);
  const texts = isTextOnly ? [props.children].flat() : [props["aria-label"], props.alt];
  if ((isTextOnly || LABELLED.test(tag)) && texts.some(isMarked)) own.lang = ENGLISH;
  if (!isTextOnly) own.children = withMarkup(props.children);
  else if (Array.isArray(own.children)) own.children = own.children.map(withoutMarks);
  return own;
}

let isMarking = false;

/** Not done until a text is missing, so a site with complete catalogs renders as fast as ever. */
function startMarking(): void {
  if (isMarking) return;
  isMarking = true;
  for (const name of ["jsx", "jsxs"] as const) {
    const create = jsxRuntime[name];
    jsxRuntime[name] = (type, props, key) => {
      const tag = typeof type === "string" ? type : type === Fragment && "fragment";
      return create(type, tag ? withLang(tag, props as Props) : props, key);
    };
  }
}

export function addTexts(i18n: i18n, lang: Language, namespace: string, texts: Texts): void {
  i18n.addResourceBundle(lang, namespace, texts);
  for (const key of texts.$untranslated ?? []) {
    startMarking();
    i18n.addResource(UNTRANSLATED, namespace, key, START + i18n.getResource(lang, namespace, key) + END);
    i18n.addResource(lang, namespace, key, undefined as never);
  }
}
