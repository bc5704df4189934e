import { cpSync, mkdirSync, readdirSync } from "node:fs";
import { UserError } from "@labsite/shared/node/user-error";
import { isJunk } from "../read/is-junk";

export function copyContent(source: string, target: string): void {
  try {
    mkdirSync(target, { recursive: true });
  } catch (error) {
    throw new UserError(
      `${target} cannot be made (${(error as NodeJS.ErrnoException).code}).`,
      "Name a folder that you may write to.",
    );
  }
  if (readdirSync(target).some((name) => !isJunk(name)))
    throw new UserError(
      `${target} already has files, so nothing was written.`,
      "Move it away, or name another folder.",
    );
  cpSync(source, target, { recursive: true, force: false });
}
