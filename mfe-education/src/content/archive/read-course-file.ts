import { isUtf8 } from "node:buffer";
import { existsSync } from "node:fs";
import { readdir, readFile, realpath, stat } from "node:fs/promises";
import path from "node:path";
import { LARGEST_TEXT } from "@labsite/publisher";
import { isInside, UserError } from "@labsite/renderer";
import { isMap, parseDocument } from "yaml";

/** The course files of a folder, by course id. */
export async function courseFilesIn(folder: string): Promise<Map<string, string>> {
  const names = existsSync(folder) ? await readdir(folder) : [];
  return new Map(
    names
      .filter((name) => /^[a-z0-9]{8}(-[a-z0-9]{2})?\.ya?ml$/i.test(name))
      .map((name) => [path.parse(name).name, path.join(folder, name)]),
  );
}

/** The file's text as it is, with its byte-order mark and line ends, since it will be written back. */
export async function readCourseFile(file: string, content: string): Promise<string> {
  if (!isInside(await realpath(content), await realpath(file)))
    throw new UserError(
      `${file} leads outside the content folder.`,
      "Put the file itself in the link's place.",
    );
  if ((await stat(file)).size > LARGEST_TEXT)
    throw new UserError(`${file} is over 2 MB.`, "Move long texts to a page or a download.");
  const bytes = await readFile(file);
  if (!isUtf8(bytes)) throw new UserError(`${file} is not UTF-8.`, "Save it as UTF-8.");

  const source = bytes.toString();
  const { errors, contents } = parseDocument(source, { schema: "failsafe" });
  if (errors.length > 0 || !isMap(contents))
    throw new UserError(
      `${file}:${errors[0]?.linePos?.[0].line ?? 1} is not a valid course file.`,
      "Run labsite check, and mend it first.",
    );
  return source;
}
