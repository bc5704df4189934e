import { writtenIn, type Localized, type Phrase } from "labsite/content";
import type { CourseCard } from "../catalog/course-card";
import type { CourseFile } from "./course-schema";
import type { LabGroups } from "./groups-of";

type Card = Omit<CourseCard, "name" | "description" | "type"> & {
  name: Localized<Phrase>;
  description?: Localized<Phrase>;
  type?: LabGroups["types"][number];
};

/** Text that is written once is in the language of the course. */
export function cardOf(
  { name, description, icon, lang }: CourseFile,
  id: string,
  { types, semesters }: LabGroups,
): Card {
  return {
    id,
    name: writtenIn(name, lang),
    description: description && writtenIn(description, lang),
    type: types[0],
    semesters: semesters.map((semester) => semester.id),
    icon,
  };
}
