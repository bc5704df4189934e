import { UserError } from "@labsite/shared/node/user-error";
import { Command } from "commander";
import manifest from "../../package.json";
import { addArchiveCommand } from "./commands/archive";
import { addBonusCommand } from "./commands/bonus";
import { addCheckCommand } from "./commands/check";
import { addDevCommand } from "./commands/dev";
import { addExportCommand } from "./commands/export";
import { addInitCommand } from "./commands/init";
import { addNewSectionCommand } from "./commands/new-section";
import { addPublishCommand } from "./commands/publish";
import { addReleasesCommand } from "./commands/releases";
import { addRollbackCommand } from "./commands/rollback";
import { addSchemasCommand } from "./commands/schemas";
import { addStartCommand } from "./commands/start";

const program = new Command("labsite")
  .description("Runs, checks and publishes a research lab's website.")
  .version(manifest.version)
  .showHelpAfterError("Add --help to see the options.");

addInitCommand(program);
addStartCommand(program);
addDevCommand(program);
addCheckCommand(program);
addSchemasCommand(program);
addNewSectionCommand(program);
addPublishCommand(program);
addReleasesCommand(program);
addRollbackCommand(program);
addExportCommand(program);
addArchiveCommand(program);
addBonusCommand(program);

program.parseAsync().catch((error: unknown) => {
  if (process.env.LABSITE_DEBUG) console.error(error);
  const cause = error instanceof Error ? error.message : String(error);
  const remedy =
    error instanceof UserError ? error.remedy : "Run it again with LABSITE_DEBUG=1 to see where it failed.";
  // One line, unless the cause is a list.
  console.error([cause, remedy].join(cause.includes("\n") ? "\n" : " "));
  process.exit(1);
});
