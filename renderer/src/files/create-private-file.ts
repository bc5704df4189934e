import { writeFile } from "node:fs/promises";
import path from "node:path";
import { UserError } from "../errors/user-error";

/** An empty file that only its owner can read. It never replaces one. */
export async function createPrivateFile(file: string): Promise<void> {
  await writeFile(file, "", { flag: "wx", mode: 0o600 }).catch((error: unknown) => {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "EEXIST") throw new UserError(`${file} already exists.`, "Choose another name.");
    if (code !== "ENOENT") throw error;
    throw new UserError(`There is no folder ${path.dirname(file)}.`, "Make it, or name a file in another.");
  });
}
