import { writtenIn, type Localized, type Phrase } from "labsite/content";
import type { CourseCard } from "../catalog/course-card";
import type { CourseFile } from "./course-schema";

type Card = Omit<CourseCard, "name" | "description"> & {
  name: Localized<Phrase>;
  description?: Localized<Phrase>;
};

/** Text that is written once is in the language of the course. */
export function cardOf({ name, description, type, semester, icon, lang }: CourseFile, id: string): Card {
  return {
    id,
    name: writtenIn(name, lang),
    description: description && writtenIn(description, lang),
    type,
    semester,
    icon,
  };
}
