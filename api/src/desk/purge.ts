import { todayIn } from "@labsite/shell";
import { readTeaching, type Teaching } from "../bonus/read-records";
import { ledgerCourse } from "../bonus/twins";
import { purgeTokens } from "../ledger/amend-ledger";
import type { Ledger, OpenLedger, TokenRow } from "../ledger/ledger";
import { listTokens } from "../ledger/read-ledger";
import type { Selection } from "../ledger/selection";
import { chooseSemester, runsIn } from "./choose-semester";
import { batchesOf, type BatchCount } from "./count-batches";
import { ifGiven, readCourse } from "./read-input";
import {
  findSemester,
  includes,
  monthOf,
  noSuchSemester,
  readSemester,
  semestersAround,
  type Semester,
} from "./semester";
import type { Site } from "./site";

export interface PurgeRequest {
  semester: string;
  /** A course with its twin, or an `-EN` twin alone. By default all courses. */
  course?: string;
}

export interface PurgePreview {
  semester: string;
  hit: BatchCount[];
  /** Why these points may still be needed for a grade. */
  objection?: string;
}

function selectionOf(request: PurgeRequest): Selection & { semester: string } {
  const courseId = ifGiven(request.course, readCourse);
  const isTwin = courseId !== undefined && courseId !== ledgerCourse(courseId);
  return { semester: readSemester(request.semester), courseId, form: isTwin ? courseId : undefined };
}

/** A token of a past semester can serve the running one, as when slips were printed before it began. */
function whyInUse(row: TokenRow, filed: Semester, teaching: Teaching, today: string): string | undefined {
  if (row.revoked_at !== null) return undefined;
  if (row.last_day !== null && row.last_day >= today)
    return `tokens of ${row.form} that last until ${row.last_day}`;
  // One that was issued at another time was filed there on purpose.
  if (!includes(filed, row.issued_at)) return undefined;

  const running = semestersAround(teaching.year, today).find(
    (semester) => includes(semester, today) && runsIn(teaching, row.form, semester),
  );
  if (running && row.redeemed_at !== null && includes(running, row.redeemed_at))
    return `points of ${row.form} that were earned in ${running.name}`;
  const { semester } = chooseSemester(teaching, row.form, row.issued_at, row.last_day);
  return semester.last >= monthOf(today)
    ? `tokens of ${row.form}, which runs in ${semester.name}`
    : undefined;
}

/** Without `site` it only counts, and objects to nothing. */
export async function previewPurge(
  ledger: Ledger,
  request: PurgeRequest,
  site?: Site,
): Promise<PurgePreview> {
  const selection = selectionOf(request);
  const { semester } = selection;
  const rows = await listTokens(ledger, selection);
  const preview = { semester, hit: batchesOf(rows) };
  if (!site) return preview;

  const teaching = readTeaching(site.records);
  const today = todayIn(site.settings.timeZone);
  const filed = findSemester(teaching.year, semester);
  if (!filed && rows.length === 0) throw noSuchSemester(teaching.year, semester);
  if (!filed)
    return { ...preview, objection: `The site has no semester like ${semester}, so its end is unknown.` };
  if (filed.last >= monthOf(today)) return { ...preview, objection: `${semester} has not ended.` };
  for (const row of rows) {
    const reason = whyInUse(row, filed, teaching, today);
    if (reason) return { ...preview, objection: `${semester} has ended, but it holds ${reason}.` };
  }
  return preview;
}

/** Deletes for good, whatever the preview objected. Gives the number of tokens deleted. */
export function purge(ledger: OpenLedger, request: PurgeRequest): Promise<number> {
  return purgeTokens(ledger, selectionOf(request));
}
