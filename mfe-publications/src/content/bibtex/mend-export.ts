import type { Report } from "labsite/content";
import { ASTRONOMY_JOURNALS } from "./astronomy-journals";
import type { Entry } from "./entry";
import { makeKey } from "./make-key";

/** Makes up for what some exporters leave out of an entry, or add to it. */
export function mendExport(entry: Entry, report: Report): Entry {
  const { type, place, fields } = entry;

  const macro = /^\{*\\([a-z]+)\s*\}*$/.exec(fields.get("journal") ?? "")?.[1];
  const journal = macro && ASTRONOMY_JOURNALS.get(macro);
  if (journal) fields.set("journal", journal);

  // Scopus puts the day's citation count in the note.
  if (/^cited by:? \d/i.test(fields.get("note") ?? "")) fields.delete("note");

  if (!entry.key) {
    entry.key = makeKey(fields);
    report.warning(
      place,
      `This @${type} has no key, so it is listed as "${entry.key}".`,
      "Give it that key, so that its address stays when its title or year changes.",
    );
  }

  for (const name of fields.keys()) {
    const meant = name.includes(" ") && / (author|title|year)$/.exec(name)?.[1];
    if (meant && !fields.has(meant))
      report.warning(
        place,
        `The field "${name}" of "${entry.key}" is ignored, and the entry has no ${meant}.`,
        `If it is the ${meant}, delete the words before "${meant}".`,
      );
  }
  return entry;
}
