import type { Phrase } from "labsite/section";

export const MAX_ID_LENGTH = 64;
const NEPTUN_PATTERN = "[A-Za-z\\d]{6}";

/** What a lab knows its students by, in place of the Neptun code. */
export interface StudentId {
  label: Phrase;
  /** For the whole id, in any letter case. No id up to {@link MAX_ID_LENGTH} can make it slow. */
  pattern: string;
  hint?: Phrase;
}

export interface Submission {
  neptun: string;
  token: string;
}

/** Each value is a key under `bonus.fault` in the catalog. */
export interface FieldFaults {
  neptun?: "neptunMissing" | "neptunMalformed";
  token?: "tokenMissing";
}

/** The fields as they were typed, without the spaces that pasting brings along. */
export function readSubmission(fields: FormData | URLSearchParams): Submission {
  const read = (name: string): string => {
    const value = fields.get(name);
    return typeof value === "string" ? value.trim() : "";
  };
  return { neptun: read("neptun"), token: read("token") };
}

/** Null for a submission that may be sent. */
export function findFaults({ neptun, token }: Submission, studentId?: StudentId): FieldFaults | null {
  const faults: FieldFaults = {};
  const pattern = new RegExp(`^(?:${studentId?.pattern ?? NEPTUN_PATTERN})$`, "i");
  if (!neptun) faults.neptun = "neptunMissing";
  else if (neptun.length > MAX_ID_LENGTH || !pattern.test(neptun)) faults.neptun = "neptunMalformed";
  if (!token) faults.token = "tokenMissing";
  return faults.neptun || faults.token ? faults : null;
}
