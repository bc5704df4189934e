import { UserError, type LiveRecords } from "@labsite/renderer";
import { studentIdIn } from "../bonus/read-records";
import { movePoints } from "../ledger/amend-ledger";
import type { Ledger } from "../ledger/ledger";
import { listPoints } from "../ledger/read-ledger";
import { readStudent } from "./read-input";
import { selectTokens, type TokenRequest } from "./select-tokens";

export interface ReassignRequest extends TokenRequest {
  to: string;
  all?: boolean;
}

export interface Reassignment {
  from: string;
  to: string;
  fitting: number;
  /** 0 when several points fit and `all` was not set: the mistyped code may be a classmate's. */
  moved: number;
  /** The other semesters in which `from` has points that fit. */
  elsewhere: string[];
}

export async function reassignPoints(
  ledger: Ledger,
  request: ReassignRequest,
  records: LiveRecords,
): Promise<Reassignment> {
  const to = readStudent(request.to, studentIdIn(records));
  const selection = await selectTokens(ledger, request, "from");
  const anywhere = await listPoints(ledger, { ...selection, semester: undefined });
  const points = anywhere.filter(({ semester }) => semester === (selection.semester ?? semester));
  const elsewhere = [
    ...new Set(anywhere.filter((point) => !points.includes(point)).map(({ semester }) => semester)),
  ];
  if (!points[0]) {
    throw elsewhere.length > 0
      ? new UserError(
          `No such point has been earned in ${selection.semester}.`,
          `Name its semester: ${elsewhere.join(" or ")}.`,
        )
      : new UserError(
          "No such point has been earned.",
          "The detailed export lists each point with its code.",
        );
  }
  const moved = points.length === 1 || request.all ? await movePoints(ledger, selection, to) : 0;
  return { from: points[0].neptun, to, fitting: points.length, moved, elsewhere };
}
