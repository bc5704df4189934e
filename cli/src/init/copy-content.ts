import { mkdirSync, readdirSync } from "node:fs";
import { cp } from "node:fs/promises";
import { isJunk, UserError } from "@labsite/renderer";

export async function copyContent(source: string, target: string): Promise<void> {
  mkdirSync(target, { recursive: true });
  if (readdirSync(target).some((name) => !isJunk(name)))
    throw new UserError(
      `${target} already has files, so nothing was written.`,
      "Move it away, or name another folder.",
    );
  await cp(source, target, { recursive: true, force: false });
}
