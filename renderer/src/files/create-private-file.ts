import { writeFile } from "node:fs/promises";
import { messageOf } from "@labsite/shell";
import { UserError } from "../errors/user-error";

/** An empty file that only its owner can read. It never replaces one. */
export async function createPrivateFile(file: string): Promise<void> {
  await writeFile(file, "", { flag: "wx", mode: 0o600 }).catch((error: unknown) => {
    throw new UserError(
      `Cannot create ${file}: ${messageOf(error)}.`,
      "Name a new file in a folder that exists.",
    );
  });
}
