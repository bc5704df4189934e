/** This folder is the only code that knows contract 1, which fixed what a section of contract 2 declares. */
import { blockSlot, PROSE_MODULE, type Build } from "@labsite/shared";

type Declared = Pick<Build, "name" | "contract" | "slots" | "opens" | "blocks">;

/** Any contract 1 section could show any of these. */
const OPENS: Build["opens"] = {
  "member-grid": "one",
  "lecturer-names": "one",
  "course-cards": "one",
  "author-publications": "one",
};

const COURSES: Build["blocks"] = {
  courses: { options: { courseIds: { record: "course", list: true, required: true } } },
};

const PROVIDED: Record<string, string> = { people: "member", education: "course", students: "bonus-form" };

/** A build or a release with the slots and blocks that it would declare today. */
export function asContract2<Section extends Declared>(section: Section): Section {
  if (section.contract > 1) return section;
  // Markdown pages drew their `courses` block with this slot.
  const cards = section.slots["course-cards"];
  return cards
    ? {
        ...section,
        opens: OPENS,
        blocks: COURSES,
        slots: { ...section.slots, [blockSlot("courses")]: cards },
      }
    : { ...section, opens: OPENS };
}

/** The kinds of record that a content module may offer, if it is of contract 1 and so does not say. */
export function recordsOfContract1({ name, contract }: Declared, needs: string[] = []): string[] | null {
  if (contract > 1) return null;
  const own = PROVIDED[name];
  return own ? [own] : needs.length === 0 ? Object.values(PROVIDED) : [];
}

/** Whether its content module publishes its Markdown pages by itself, and its own code draws them. */
export function bundlesProse({ contract, modules }: Pick<Build, "contract" | "modules">): boolean {
  return contract === 1 && Object.hasOwn(modules, PROSE_MODULE);
}

/** Contract 1 gave each release a new worker, so its code may keep content in a module's variable. */
export function mayKeepContent({ contract }: Pick<Build, "contract">): boolean {
  return contract === 1;
}
