import { Option, type Command } from "commander";
import type { ExportOptions, ListOptions } from "../bonus/export-points";
import type { IssueOptions } from "../bonus/issue";
import type { PurgeOptions } from "../bonus/purge";
import type { ReassignOptions } from "../bonus/reassign";
import type { RevokeOptions } from "../bonus/revoke";
import { contentOption, dataOption, type FolderOptions } from "./options";

const COURSE = "the course's id, such as CS101";
const LATEST = "such as 2026-27-2 (default: the latest that has tokens)";
const SEMICOLONS = "separate cells with ; as Excel expects in much of Europe";
const DRY_RUN = "show what it would hit, and change nothing";
const YES = "do not ask before removing points (only a terminal is asked)";

export function addBonusCommand(program: Command): void {
  const bonus = program
    .command("bonus")
    .description("issue bonus tokens and keep the points (in PostgreSQL when DATABASE_URL is set)");
  const subcommand = (name: string, description: string): Command =>
    bonus.command(name).description(description).addOption(contentOption()).addOption(dataOption());

  subcommand("issue", "make one-time tokens and print them as CSV")
    .requiredOption("--course <code>", COURSE)
    .requiredOption("--count <n>", "how many, up to 10000")
    .option("--label <text>", "a name for the batch, such as the lecture's")
    .option("--expires <date>", "the last day on which they work, in the site's time zone")
    .option(
      "--semester <semester>",
      "such as 2026-27-2 (default: the one in which the course runs now, or next)",
    )
    .option("--sheet <file>", "also write a printable HTML page of slips")
    .option("--semicolons", SEMICOLONS)
    .action(async (options: IssueOptions) => (await import("../bonus/issue")).issue(options));

  subcommand("export", "print each student's points as CSV")
    .requiredOption("--course <code>", COURSE)
    .option("--semester <semester>", `${LATEST}, or all`)
    .option("--detail", "one row per point")
    .option("--semicolons", SEMICOLONS)
    .action(async (options: ExportOptions) => (await import("../bonus/export-points")).printPoints(options));

  subcommand("list", "print each batch's counts of tokens and points as CSV")
    .option("--course <code>", "only this course and its twin")
    .option("--semester <semester>", "only this semester")
    .option("--semicolons", SEMICOLONS)
    .action(async (options: ListOptions) => (await import("../bonus/export-points")).printBatches(options));

  subcommand("reassign", "move a point that went to a mistyped student ID")
    .requiredOption("--to <id>", "the right ID")
    .option("--token <token>", "the point's token; or give --course and --from")
    .option("--course <code>", COURSE)
    .option("--from <id>", "the mistyped ID")
    .option("--semester <semester>", LATEST)
    .option("--label <text>", "only a point of this batch")
    .option("--all", "move them all, if several points fit")
    .action(async (options: ReassignOptions) => (await import("../bonus/reassign")).reassign(options));

  subcommand("revoke", "withdraw a token, or a label's batch")
    .option("--token <token>", "one token; or give --course and --label")
    .option("--course <code>", COURSE)
    .option("--label <text>", "the batch")
    .option("--semester <semester>", LATEST)
    .option("--with-points", "also take back the points that they have earned")
    .addOption(new Option("--undo", "bring back what their latest revocation took").conflicts("dryRun"))
    .option("--dry-run", DRY_RUN)
    .option("--yes", YES)
    .action(async (options: RevokeOptions) => {
      const { revokeTokens, undo } = await import("../bonus/revoke");
      await (options.undo ? undo : revokeTokens)(options);
    });

  subcommand("purge", "delete a finished semester's tokens, points and student IDs")
    .requiredOption("--semester <semester>", "such as 2025-26-2")
    .option("--course <code>", "only this course and its twin, or an -EN twin alone (default: all)")
    .option("--force", "even if the semester has not ended, or its tokens are still in use")
    .option("--dry-run", DRY_RUN)
    .option("--yes", YES)
    .action(async (options: PurgeOptions) => (await import("../bonus/purge")).purgeSemester(options));

  subcommand("backup <file>", "copy the live ledger to a new SQLite file").action(
    async (file: string, options: FolderOptions) => (await import("../bonus/backup")).backup(file, options),
  );

  subcommand("restore <file>", "fill an empty or damaged ledger from a backup").action(
    async (file: string, options: FolderOptions) => (await import("../bonus/backup")).restore(file, options),
  );
}
