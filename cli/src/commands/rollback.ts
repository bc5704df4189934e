import { rollBack } from "@labsite/publisher";
import type { Command } from "commander";
import { sectionName, storeOption } from "./options";

export function addRollbackCommand(program: Command): void {
  program
    .command("rollback")
    .description("make a section's previous release current, or the named one")
    .argument("<name>", "the section", sectionName)
    .argument("[release]", "a release's id, or the start of it")
    .addOption(storeOption())
    .action(rollback);
}

async function rollback(name: string, wanted: string | undefined, { to }: { to: string }): Promise<void> {
  const { id, changed, risks } = await rollBack(to, name, wanted);
  console.log(
    changed ? `Rolled ${name} back to release ${id}.` : `Nothing has changed: ${name} is at release ${id}.`,
  );
  if (risks.length === 0) return;
  const needs = risks.slice(0, 5).join(", ") + (risks.length > 5 ? ` and ${risks.length - 5} more` : "");
  console.warn(
    `warning: it may not go live. Unlike the release that it replaces, it needs ${needs}.\n` +
      "    If the site's /healthz shows it as refused, roll back again.",
  );
}
