/** A catalog as a flat list, and i18next's rules for plural forms and placeholders. */
import type { Catalog, Language } from "@labsite/shared";

export interface Text {
  /** Its place in the catalog, whose names may have dots of their own. */
  path: string[];
  text: string;
}

/** By key, such as `grid.count_one`. */
export type TextList = Map<string, Text>;

const FORMS = ["zero", "one", "two", "few", "many", "other"];
const FORM = new RegExp(`_(${FORMS.join("|")})$`);

export function textsOf(catalog: unknown, path: string[] = []): TextList {
  if (typeof catalog === "string") return new Map([[path.join("."), { path, text: catalog }]]);
  return new Map(
    Object.entries(catalog ?? {}).flatMap(([name, child]) => [...textsOf(child, [...path, name])]),
  );
}

export function catalogOf(texts: TextList): Catalog {
  const catalog: Catalog = {};
  for (const { path, text } of texts.values())
    path.reduce((group, name, depth) => {
      const next = path[depth + 1];
      if (!Object.hasOwn(group, name))
        group[name] = next === undefined ? text : ((next === "0" ? [] : {}) as Catalog);
      return group[name] as Catalog;
    }, catalog);
  return catalog;
}

/** The key without its plural form. */
export const nameOf = (key: string): string => key.replace(FORM, "");

export const formOf = (key: string): string | undefined => FORM.exec(key)?.[1];

export function pluralForms(lang: Language): string[] {
  const used: string[] = new Intl.PluralRules(lang).resolvedOptions().pluralCategories;
  return FORMS.filter((form) => used.includes(form));
}

/** The first few counts that take a plural form. */
export function countsOf(lang: Language, form: string): number[] {
  const rules = new Intl.PluralRules(lang);
  return [...Array(112).keys(), 1.5, 1_000_000, 2_000_000]
    .filter((count) => rules.select(count) === form)
    .slice(0, 4);
}

export function placeholdersIn(text: string): string[] {
  return [...text.matchAll(/\{\{([^{}]*)\}\}/g)].map(([, name = ""]) => name.trim());
}

/** The text that a key translates, in any plural form, with the path that the key has. */
export function originalOf(originals: TextList, key: string): Text | undefined {
  const name = nameOf(key);
  const original = originals.get(key) ?? originals.get(`${name}_other`) ?? originals.get(name);
  if (!original) return undefined;
  const last = nameOf(original.path.at(-1) ?? "") + key.slice(name.length);
  return { path: [...original.path.slice(0, -1), last], text: original.text };
}

/** The keys that a language needs for these English ones. */
export function keysIn(lang: Language, englishKeys: Iterable<string>): string[] {
  const forms = pluralForms(lang);
  const keys = [...englishKeys].flatMap((key) =>
    formOf(key) ? forms.map((form) => `${nameOf(key)}_${form}`) : key,
  );
  return [...new Set(keys)];
}
