import type { Reading } from "./reading";

const FOR_PEOPLE = /(^|\/)(readme|licen[cs]e)(\.\w+)?$/i;
const IMAGE = /\.(avif|gif|jpe?g|png|svg|tiff?|webp)$/i;

/** A misspelt or misplaced file would otherwise vanish without a word. */
export function reportUnreadFiles({ section, folder, taken, report }: Reading, afterErrors: boolean): void {
  for (const name of folder.filesUnder(section)) {
    const entry = folder.find(`${section}/${name}`);
    if (!entry || taken.has(entry.file) || FOR_PEOPLE.test(name)) continue;
    const place = { file: entry.file, line: 1 };
    if (!IMAGE.test(name))
      report.warning(
        place,
        "This file is not part of the site",
        "Check its name, extension and folder. Downloads belong in files/.",
      );
    // A faulty file's images are never reached.
    else if (!afterErrors)
      report.warning(place, "No file names this image", "Name it where it belongs, or delete it.");
  }
}
