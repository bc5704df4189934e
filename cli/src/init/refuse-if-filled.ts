import { existsSync, readdirSync } from "node:fs";
import { isJunk, UserError } from "@labsite/renderer";

export function refuseIfFilled(folder: string): void {
  if (existsSync(folder) && readdirSync(folder).some((name) => !isJunk(name)))
    throw new UserError(
      `${folder} already has files, so nothing was written.`,
      "Move it away, or name another folder.",
    );
}
