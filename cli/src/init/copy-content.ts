import { cpSync, mkdirSync, readdirSync } from "node:fs";
import { isJunk, UserError } from "@labsite/renderer";

export function copyContent(source: string, target: string): void {
  mkdirSync(target, { recursive: true });
  if (readdirSync(target).some((name) => !isJunk(name)))
    throw new UserError(
      `${target} already has files, so nothing was written.`,
      "Move it away, or name another folder.",
    );
  cpSync(source, target, { recursive: true, force: false });
}
