import { existsSync } from "node:fs";
import path from "node:path";
import { text } from "node:stream/consumers";
import { buildOf, runAction } from "@labsite/publisher";
import { UserError } from "@labsite/renderer";
import type { ActionValues, Outcome } from "labsite/content";
import { loadShippedBuilds } from "../commands/load-shipped-builds";
import { withProgress } from "../progress/with-progress";
import { formatOutcomes } from "./format-outcomes";

export interface PapersOptions {
  content: string;
  data: string;
  dryRun?: boolean;
}

/** Runs the action, prints its outcomes, and ends with the number of each of `counted`. */
async function run(
  action: string,
  input: ActionValues,
  options: PapersOptions,
  counted: Outcome["kind"][],
): Promise<void> {
  const { values, outcomes = [] } = await withProgress(({ progress }) =>
    runAction(buildOf("publications"), action, input, {
      contentFolder: path.resolve(options.content),
      dataFolder: path.resolve(options.data),
      builds: loadShippedBuilds(),
      progress,
    }),
  );
  const ofKind = (kind: Outcome["kind"]): Outcome[] => outcomes.filter((each) => each.kind === kind);
  for (const line of formatOutcomes((["added", "changed", "removed", "skipped"] as const).flatMap(ofKind)))
    console.log(line);
  const warnings = ofKind("warning").sort((a, b) => (a.remedy ?? "").localeCompare(b.remedy ?? ""));
  for (const line of formatOutcomes([...warnings, ...ofKind("failed")])) console.error(line);

  const failures = ofKind("failed").length;
  const counts = [...counted, ...(failures > 0 ? ["failed" as const] : [])].map(
    (kind) => `${ofKind(kind).length} ${kind}`,
  );
  const file = path.join(options.content, path.relative(options.content, values?.file ?? ""));
  console.log(
    `${file}: ${counts.join(", ")}.${options.dryRun ? " This was a dry run, so nothing was written." : ""}`,
  );
  if (failures > 0) process.exitCode = 1;
}

export async function add(given: string[], options: PapersOptions): Promise<void> {
  const file = given.find((id) => /\.(txt|bib|csv)$/i.test(id) && existsSync(id));
  if (file)
    throw new UserError(
      `${file} is a file, not an id.`,
      file.endsWith(".bib")
        ? "Copy it into the content's publications folder."
        : `To add the ids in it, run: labsite papers add < ${file}`,
    );
  const readsInput = given.length === 0 ? !process.stdin.isTTY : given.includes("-");
  const ids = [...given.filter((id) => id !== "-"), readsInput ? await text(process.stdin) : ""].join("\n");
  if (!ids.trim())
    throw new UserError(
      "There is nothing to add.",
      "Give DOIs or arXiv ids, as in: labsite papers add 10.1234/example 2401.01234",
    );
  await run("add", { ids }, options, ["added", "skipped"]);
}

export function sync(options: PapersOptions): Promise<void> {
  return run("sync", { dryRun: options.dryRun ? "yes" : undefined }, options, [
    "added",
    "changed",
    "removed",
    "unchanged",
  ]);
}
