import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import type { ActionContext, ActionValues } from "labsite/content";
import { isMap, parseDocument } from "yaml";
import { coursePath, readAddress } from "../../api/course-address";
import { withMovedImages } from "./with-moved-images";
import { withPreviousYear } from "./with-previous-year";

/** The course files of a folder, by course id. */
async function courseFilesIn(folder: string): Promise<Map<string, string>> {
  const files = (existsSync(folder) ? await readdir(folder) : []).map((name) => path.parse(name));
  return new Map(
    files
      .filter(({ name, ext }) => /^\.ya?ml$/i.test(ext) && readAddress({ courseId: name }))
      .map(({ name, base }) => [name, path.join(folder, base)]),
  );
}

async function readCourseFile(file: string, { read, refusal }: ActionContext): Promise<string> {
  const source = await read(file);
  const { errors, contents } = parseDocument(source, { schema: "failsafe" });
  if (errors.length === 0 && isMap(contents)) return source;
  throw refusal(
    `${file}:${errors[0]?.linePos?.[0].line ?? 1} is not a valid course file.`,
    "Run labsite check, and mend it first.",
  );
}

/**
 * Copies a current course into the archive and links the copy. It writes nothing unless it can do both.
 * Gives the course's `file`, its `copy` and the path of the archived `page`.
 */
export async function archiveCourse(
  { course = "", semester = "" }: ActionValues,
  context: ActionContext,
): Promise<ActionValues> {
  const { write, refusal } = context;
  if (!/^[a-z0-9][\w./-]{0,39}$/i.test(semester))
    throw refusal(
      `"${semester}" cannot name a semester.`,
      "Use letters, digits and hyphens, such as 2026-27-1.",
    );
  const folder = semester.replaceAll("/", "-");

  const coursesFolder = path.join(context.folder, "courses");
  const courses = await courseFilesIn(coursesFolder);
  const [id, file] = [...courses].find(([each]) => each.toUpperCase() === course.toUpperCase()) ?? [];
  if (!id || !file)
    throw refusal(
      `There is no course ${course} in ${coursesFolder}.`,
      courses.size > 0
        ? `Name one of ${[...courses.keys()].join(", ")}.`
        : "Give the content folder with --content.",
    );

  const source = await readCourseFile(file, context);
  const archived = withMovedImages(source, "../../courses/");
  const archiveFolder = path.join(context.folder, "archive", folder);
  const existing = (await courseFilesIn(archiveFolder)).get(id);
  // An identical copy is what a run leaves when it is stopped before the link.
  if (existing && (await readFile(existing, "utf8")) !== archived)
    throw refusal(`${id} is already archived as ${existing}.`, "Delete that file to archive it again.");

  const page = coursePath({ courseId: id, semester: folder });
  const label = folder.replace(/^(\d{4})-(\d{2}|\d{4})-(\d)$/, "$1/$2/$3");
  const linked = withPreviousYear(source, { label, path: page });
  if (linked === null)
    throw refusal(
      `The link cannot be added to ${file} without changing its layout.`,
      'Write previous_years as a list of "- " lines, or leave it out, and try again.',
    );

  const copy = existing ?? path.join(archiveFolder, path.basename(file));
  if (!existing) await write(copy, archived, { modeOf: file });
  await write(file, linked);
  return { file, copy, page };
}
