import { isUtf8 } from "node:buffer";
import { existsSync } from "node:fs";
import { chmod, readFile, realpath, stat } from "node:fs/promises";
import path from "node:path";
import { isInside, UserError, writeAtomically } from "@labsite/renderer";
import type { ActionContext, ActionValues } from "labsite/content";
import { LARGEST_TEXT } from "../read/source";
import type { SectionBuild } from "../release/load-build";

function contextFor(section: string, contentFolder: string): ActionContext {
  /** Follows symlinks, as far as the path exists. */
  async function resolve(file: string): Promise<string> {
    if (!existsSync(file)) return path.join(await resolve(path.dirname(file)), path.basename(file));
    const real = await realpath(file);
    if (isInside(await realpath(contentFolder), real)) return real;
    throw new UserError(
      `${file} leads outside the content folder.`,
      "Put the file itself in the link's place.",
    );
  }

  return {
    folder: path.join(contentFolder, section),
    async read(file) {
      const real = await resolve(file);
      if ((await stat(real)).size > LARGEST_TEXT)
        throw new UserError(`${file} is over 2 MB.`, "Move long texts to a page or a download.");
      const bytes = await readFile(real);
      if (!isUtf8(bytes)) throw new UserError(`${file} is not UTF-8.`, "Save it as UTF-8.");
      return bytes.toString();
    },
    async write(file, text, { modeOf = file } = {}) {
      const real = await resolve(file);
      const mode = existsSync(modeOf) ? (await stat(modeOf)).mode : null;
      writeAtomically(real, text);
      // Colleagues who could edit the file still can.
      if (mode !== null) await chmod(real, mode);
    },
    refusal: (cause, remedy) => new UserError(cause, remedy),
  };
}

/** Runs one of the edits that a section's content module offers. */
export async function runAction(
  { name: section, content }: Pick<SectionBuild, "name" | "content">,
  name: string,
  input: ActionValues,
  contentFolder: string,
): Promise<ActionValues> {
  const action = content.actions?.[name];
  if (!action)
    throw new UserError(
      `The build of ${section} has no action "${name}".`,
      "Build or install labsite again.",
    );
  return action(input, contextFor(section, contentFolder));
}
