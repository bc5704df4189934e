import { cpSync, mkdirSync, readdirSync } from "node:fs";
import { UserError } from "@labsite/shared/node/user-error";
import { isJunk } from "@labsite/shared/node/is-junk";

export function copyContent(source: string, target: string): void {
  mkdirSync(target, { recursive: true });
  if (readdirSync(target).some((name) => !isJunk(name)))
    throw new UserError(
      `${target} already has files, so nothing was written.`,
      "Move it away, or name another folder.",
    );
  cpSync(source, target, { recursive: true, force: false });
}
