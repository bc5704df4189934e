import type { Ledger, Point } from "../ledger/ledger";
import { listTokens, pointsOf } from "../ledger/read-ledger";
import { readCourse } from "./read-input";
import { semesterWithTokens } from "./select-tokens";

export interface ExportRequest {
  course: string;
  /** A semester, or `all`. By default the latest in which the course has tokens. */
  semester?: string;
  /** One row per point, in place of one per student and semester. */
  detail?: boolean;
}

export interface PointsExport {
  /** With a header. */
  rows: (string | number)[][];
  /** The course's points that the rows leave out: by their semester, and the revoked ones. */
  elsewhere: Map<string, number>;
  revoked: number;
}

function countBy(points: Point[], keyOf: (point: Point) => string): Map<string, number> {
  const counts = new Map<string, number>();
  for (const key of points.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

function totalRows(points: Point[]): (string | number)[][] {
  const totals = [...countBy(points, ({ neptun, semester }) => `${neptun}\n${semester}`)].map(
    ([key, total]) => {
      const [neptun = "", semester = ""] = key.split("\n");
      return [neptun, total, semester];
    },
  );
  return [["neptun", "points", "semester"], ...totals];
}

function detailRows(points: Point[]): string[][] {
  return [
    ["neptun", "course", "semester", "label", "redeemed_at"],
    ...points.map((point) => [point.neptun, point.form, point.semester, point.label, point.redeemed_at]),
  ];
}

/** The points of a course and its twin. */
export async function exportPoints(ledger: Ledger, request: ExportRequest): Promise<PointsExport> {
  const courseId = readCourse(request.course);
  const all = request.semester?.toLowerCase() === "all";
  const chosen = await semesterWithTokens(ledger, courseId, all ? undefined : request.semester);
  const isWanted = ({ semester }: { semester: string }): boolean => all || semester === chosen;

  const tokens = await listTokens(ledger, { courseId });
  const points = pointsOf(tokens);
  const others = points.filter((point) => !isWanted(point));
  return {
    rows: (request.detail ? detailRows : totalRows)(points.filter(isWanted)),
    elsewhere: countBy(others, ({ semester }) => semester),
    revoked: tokens.filter((row) => isWanted(row) && row.neptun !== null && row.revoked_at !== null).length,
  };
}
