const isEnglish = (tag: string): boolean => /^en\b/.test(tag);

/**
 * The language of a course's own page. A course that is taught in one of the site's other languages keeps
 * to it, except on an English page, which is for those who read neither. `languages` starts with the site's first.
 */
export function courseLanguage(
  taughtIn: string | undefined,
  pageLang: string,
  languages: readonly string[],
): string {
  const own =
    languages.find((tag) => tag === taughtIn) ?? languages.find((tag) => tag.split("-")[0] === taughtIn);
  return own && !isEnglish(pageLang) && (isEnglish(own) || own !== languages[0]) ? own : pageLang;
}
