import { createInterface } from "node:readline";
import type { BatchCount } from "@labsite/api";
import { countOf } from "@labsite/publisher";
import { UserError } from "@labsite/renderer";

export interface ConsentOptions {
  dryRun?: boolean;
  yes?: boolean;
}

/** Standard output is for the result, which is often redirected to a file. */
export function tell(line: string): void {
  process.stderr.write(`${line}\n`);
}

export function describeBatch({ courseId, semester, label, tokens, points }: BatchCount): string {
  const name = label ? `"${label}"` : "no label";
  return `${courseId}, ${semester}, ${name}: ${countOf(tokens, "token")}, ${countOf(points, "point")}`;
}

export function tellBatches(heading: string, batches: BatchCount[]): void {
  if (batches.length > 0) tell([heading, ...batches.map(describeBatch)].join("\n  "));
}

/** False after a dry run. Only a person at a terminal is asked, and only when points are at stake. */
export async function mayProceed(hit: BatchCount[], { dryRun, yes }: ConsentOptions): Promise<boolean> {
  if (dryRun) {
    tell("Nothing was changed.");
    return false;
  }
  const points = hit.reduce((sum, batch) => sum + batch.points, 0);
  if (points === 0 || yes || !process.stdin.isTTY || !process.stderr.isTTY) return true;

  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await new Promise<string>((resolve) => {
    terminal.once("close", () => resolve(""));
    terminal.question(`Remove ${countOf(points, "point")}? [y/N] `, resolve);
  });
  terminal.close();
  if (/^y(es)?$/i.test(answer.trim())) return true;
  throw new UserError("Nothing was changed.", "To go ahead, answer y or add --yes.");
}
