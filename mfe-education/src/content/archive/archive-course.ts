import { chmod, readFile, realpath, stat } from "node:fs/promises";
import path from "node:path";
import { UserError, writeAtomically } from "@labsite/renderer";
import { courseFilesIn, readCourseFile } from "./read-course-file";
import { withMovedImages } from "./with-moved-images";
import { withPreviousYear } from "./with-previous-year";

export interface Archived {
  file: string;
  copy: string;
  /** The archived page's path. */
  page: string;
}

/** Copies a current course into the archive and links the copy. It writes nothing unless it can do both. */
export async function archiveCourse(content: string, course: string, semester: string): Promise<Archived> {
  if (!/^[a-z0-9][\w./-]{0,39}$/i.test(semester))
    throw new UserError(
      `"${semester}" cannot name a semester.`,
      "Use letters, digits and hyphens, such as 2026-27-1.",
    );
  const folder = semester.replaceAll("/", "-");

  const coursesFolder = path.join(content, "education", "courses");
  const courses = await courseFilesIn(coursesFolder);
  const [id, file] = [...courses].find(([each]) => each.toUpperCase() === course.toUpperCase()) ?? [];
  if (!id || !file)
    throw new UserError(
      `There is no course ${course} in ${coursesFolder}.`,
      courses.size > 0
        ? `Name one of ${[...courses.keys()].join(", ")}.`
        : "Give the content folder with --content.",
    );

  const source = await readCourseFile(file, content);
  const archived = withMovedImages(source, "../../courses/");
  const archiveFolder = path.join(content, "education", "archive", folder);
  const existing = (await courseFilesIn(archiveFolder)).get(id);
  // An identical copy is what a run leaves when it is stopped before the link.
  if (existing && (await readFile(existing, "utf8")) !== archived)
    throw new UserError(`${id} is already archived as ${existing}.`, "Delete that file to archive it again.");

  const page = `/education/archive/${folder}/${id}`;
  const label = folder.replace(/^(\d{4})-(\d{2}|\d{4})-(\d)$/, "$1/$2/$3");
  const linked = withPreviousYear(source, { label, path: page });
  if (linked === null)
    throw new UserError(
      `The link cannot be added to ${file} without changing its layout.`,
      'Write previous_years as a list of "- " lines, or leave it out, and try again.',
    );

  const copy = existing ?? path.join(archiveFolder, path.basename(file));
  const { mode } = await stat(file);
  writeAtomically(copy, archived);
  writeAtomically(await realpath(file), linked);
  // Colleagues who could edit the course still can.
  await Promise.all([chmod(copy, mode), chmod(file, mode)]);
  return { file, copy, page };
}
