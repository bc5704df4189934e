/** This folder is the only code that knows contract 1, which fixed what a section of contract 2 declares. */
import {
  blockSlot,
  byLanguage,
  CONTRACT_1_LANGUAGES,
  nearestLanguage,
  PROSE_MODULE,
  type Build,
  type Language,
} from "@labsite/shared";

type Declared = Pick<Build, "name" | "contract" | "slots" | "opens" | "blocks" | "catalogs">;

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
  const declared = { ...section, opens: OPENS, catalogs: [...CONTRACT_1_LANGUAGES] };
  // Markdown pages drew their `courses` block with this slot.
  const cards = section.slots["course-cards"];
  if (!cards) return declared;
  return { ...declared, blocks: COURSES, slots: { ...section.slots, [blockSlot("courses")]: cards } };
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

/** The languages that a section's content is written and published in. */
export function contentLanguages({ contract }: Pick<Build, "contract">, ofSite: Language[]): Language[] {
  return contract > 1 ? ofSite : [...CONTRACT_1_LANGUAGES];
}

/** The records of one kind as a section expects them: under contract 1, a member has a name in both its languages. */
export function recordsFor(
  { contract }: Pick<Build, "contract">,
  kind: string,
  byId?: Record<string, unknown>,
): typeof byId {
  if (contract > 1 || kind !== "member" || !byId) return byId;
  const members = Object.entries(byId as Record<string, { name: Record<Language, string> }>);
  return Object.fromEntries(
    members.map(([id, member]) => {
      const name = byLanguage(
        CONTRACT_1_LANGUAGES,
        (lang) => member.name[nearestLanguage(lang, Object.keys(member.name))],
      );
      return [id, { ...member, name }];
    }),
  );
}
