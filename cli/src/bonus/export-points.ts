import { countBatches, exportPoints, toCsv, withLedger, type ExportRequest } from "@labsite/api";
import { countOf } from "@labsite/publisher";
import type { FolderOptions } from "../commands/options";
import { ledgerLocation } from "./ledger-location";
import { tell } from "./messages";

export type ExportOptions = ExportRequest & FolderOptions & { semicolons?: boolean };
export type ListOptions = Partial<ExportOptions> & FolderOptions;

export async function printPoints(options: ExportOptions): Promise<void> {
  const { rows, elsewhere, revoked } = await withLedger(ledgerLocation(options), (ledger) =>
    exportPoints(ledger, options),
  );
  process.stdout.write(toCsv(rows, options));
  const others = [...elsewhere].map(([semester, points]) => `${countOf(points, "point")} in ${semester}`);
  if (others.length > 0) tell(`Left out: ${others.join(", ")}. Add --semester all to export every semester.`);
  if (revoked > 0)
    tell(
      `Left out: ${countOf(revoked, "revoked point")}. "labsite bonus list" shows the batches with revoked tokens.`,
    );
}

export async function printBatches(options: ListOptions): Promise<void> {
  const batches = await withLedger(ledgerLocation(options), (ledger) => countBatches(ledger, options));
  const rows = batches.map(({ courseId, semester, label, tokens, points, revoked }) => [
    courseId,
    semester,
    label,
    tokens,
    points,
    revoked,
  ]);
  process.stdout.write(
    toCsv([["course", "semester", "label", "tokens", "points", "revoked"], ...rows], options),
  );
  if (batches.length === 0) tell("No such token has been issued.");
}
