import { inLanguage, localized, type Lang, type Localized, type Phrase } from "labsite/content";
import type { CourseCard } from "../catalog/course-card";
import type { CourseFile } from "./course-schema";

type Card = Omit<CourseCard, "name" | "description"> & {
  name: Localized<Phrase>;
  description?: Localized<Phrase>;
};

/** Text that is written once is in the language of the course. */
function marked(phrase: Localized<Phrase>, courseLang: Lang | undefined): Localized<Phrase> {
  const text = inLanguage(phrase, "hu");
  if (!courseLang || typeof text !== "string" || text !== inLanguage(phrase, "en")) return phrase;
  return localized((lang) => (lang === courseLang ? text : { text, lang: courseLang }));
}

export function cardOf({ name, description, type, semester, icon, lang }: CourseFile, id: string): Card {
  return { id, name: marked(name, lang), description: description && marked(description, lang), type, semester, icon };
}
