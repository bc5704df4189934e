import path from "node:path";
import { UserError } from "@labsite/renderer";
import { sectionFilePath } from "@labsite/shell";
import type { Place } from "labsite/content";
import type { Image } from "labsite/section";
import { didYouMean } from "../faults/did-you-mean";
import type { Reading } from "./reading";
import { readBytes } from "./source";

const LARGEST_IMAGE_FILE = 100 * 1024 * 1024;

/** `name` is relative to the file that names it, at `place`. */
export async function readImage(
  reading: Reading,
  name: string,
  place: Place,
  withPreview = false,
): Promise<Omit<Image, "alt"> | null> {
  const { folder, report } = reading;
  const file = path.posix.join(path.posix.dirname(place.file), name.replaceAll("\\", "/"));
  const entry = folder.find(file);
  if (!entry?.stats.isFile()) {
    const guess = didYouMean(path.posix.basename(file), folder.namesIn(path.posix.dirname(file)));
    const remedy = "Put it in the content folder, and give its path from the file that names it.";
    report.error(place, `The image "${name}" is missing`, guess ?? remedy);
    return null;
  }

  const bytes = readBytes(reading, entry, LARGEST_IMAGE_FILE);
  if (!bytes) return null;
  try {
    const {
      file: largest,
      sizes,
      width,
      height,
      preview,
      warnings,
    } = await reading.convertImage(bytes, withPreview);
    for (const { line, cause, remedy } of warnings) report.warning({ file: entry.file, line }, cause, remedy);
    const urlOf = (stored: string): string => sectionFilePath(reading.section, `files/${stored}`);
    const widths = sizes.map((size) => ({ src: urlOf(size.file), width: size.width }));
    return { src: urlOf(largest), widths, width, height, ...(preview && { preview: urlOf(preview) }) };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    report.error(place, `The image "${name}" ${error.message}`, error.remedy);
    return null;
  }
}
