import { createI18n } from "@labsite/shared/runtime";
import type { i18n } from "i18next";
import type { Language } from "labsite/section";
import { LRUCache } from "lru-cache";

/** A key or a value may be a visitor's text, so there is no end to them. */
const MAX_REMEMBERED_CHARACTERS = 2_000_000;

type Translate = (...call: unknown[]) => unknown;

const isWord = (value: unknown): boolean => typeof value === "string" || Number.isFinite(value);

/** Whether JSON tells the argument from any other, as it does not for a date or a function. */
const isPlain = (argument: unknown): boolean =>
  argument === undefined ||
  isWord(argument) ||
  (argument?.constructor === Object && Object.values(argument).every(isWord));

function sharedMethods(instance: i18n): object {
  const texts = new LRUCache<string, string>({
    maxSize: MAX_REMEMBERED_CHARACTERS,
    sizeCalculation: (text, id) => id.length + text.length,
  });
  instance.store.on("added", () => texts.clear());

  const translatorFor = instance.getFixedT.bind(instance) as unknown as (...scope: unknown[]) => Translate;
  function getFixedT(...scope: unknown[]): Translate {
    const translate = translatorFor(...scope);
    if (scope.some((part) => typeof part === "function")) return translate;
    const scopeId = JSON.stringify(scope);

    return (...call) => {
      if (!call.every(isPlain)) return translate(...call);
      const id = scopeId + JSON.stringify(call);
      const known = texts.get(id);
      if (known !== undefined) return known;
      const text = translate(...call);
      if (typeof text === "string") texts.set(id, text);
      return text;
    };
  }

  // The URL alone decides a page's language, and no request may change another's.
  return { getFixedT, changeLanguage: () => Promise.resolve(instance.t) };
}

/**
 * Serves every request in one language, and remembers the texts that it has made. An instance for
 * each request, translating a list's labels row by row, would be a quarter of a long page's render.
 */
export function createSharedI18n(lang: Language): i18n {
  return createI18n(lang, sharedMethods);
}
