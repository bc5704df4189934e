/**
 * The wire format has strings where the site has phrases. A reply lists the strings that are in
 * another language in one extra field, by their path, which other clients ignore.
 */
import { isLanguageTag, type Language } from "./language";

type Branch = Record<string, unknown>;

function mapTree(value: unknown, path: string, replace: (node: unknown, path: string) => unknown): unknown {
  const node = replace(value, path);
  if (node !== value || typeof node !== "object" || node === null) return node;
  if (Array.isArray(node)) return node.map((item, index) => mapTree(item, `${path}/${index}`, replace));
  return Object.fromEntries(
    Object.entries(node).map(([key, item]) => [key, mapTree(item, `${path}/${key}`, replace)]),
  );
}

function isForeignPhrase(node: unknown): node is { text: string; lang: Language } {
  if (typeof node !== "object" || node === null) return false;
  const { text, lang } = node as Branch;
  return typeof text === "string" && isLanguageTag(lang) && Object.keys(node).length === 2;
}

export function flattenPhrases(body: object): object {
  const languages: Record<string, Language> = {};
  const flat = mapTree(body, "", (node, path) => {
    if (!isForeignPhrase(node)) return node;
    languages[path] = node.lang;
    return node.text;
  }) as object;
  return Object.keys(languages).length > 0 ? { ...flat, text_languages: languages } : flat;
}

export function restorePhrases(reply: object): unknown {
  if (!("text_languages" in reply)) return reply;
  const { text_languages: languages, ...body } = reply;
  return mapTree(body, "", (node, path) => {
    const lang = (languages as Branch)[path];
    return isLanguageTag(lang) ? { text: node, lang } : node;
  });
}
