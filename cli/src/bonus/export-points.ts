import { listPoints, type Point } from "@labsite/api";
import { chooseSemester } from "./choose-semester";
import { readCourse } from "./read-options";
import { toCsv } from "./to-csv";
import { withLedger, type FolderOptions } from "./with-ledger";

export interface ExportOptions extends FolderOptions {
  course: string;
  semester?: string;
  detail?: boolean;
  semicolons?: boolean;
}

function totalRows(points: Point[], semester: string): (string | number)[][] {
  const totals = new Map<string, number>();
  for (const { neptun } of points) totals.set(neptun, (totals.get(neptun) ?? 0) + 1);
  return [["neptun", "points", "semester"], ...[...totals].map((total) => [...total, semester])];
}

function detailRows(points: Point[]): string[][] {
  return [
    ["neptun", "course", "semester", "label", "redeemed_at"],
    ...points.map((point) => [point.neptun, point.form, point.semester, point.label, point.redeemed_at]),
  ];
}

export async function exportPoints(options: ExportOptions): Promise<void> {
  const courseId = readCourse(options.course);
  await withLedger(options, async (ledger) => {
    const semester = await chooseSemester(ledger, courseId, options.semester);
    const points = await listPoints(ledger, { courseId, semester });
    process.stdout.write(toCsv(options.detail ? detailRows(points) : totalRows(points, semester), options));
  });
}
