import { z } from "zod";

/** The section that gives a pattern has made sure that no id up to this length can make it slow. */
const MAX_ID_LENGTH = 64;

/** What a student is known by. The wire, the ledger and the CSV call it `neptun`, whatever its label. */
export interface StudentId {
  label: string;
  /** For the whole id, in any letter case. */
  pattern: string;
}

export const NEPTUN_CODE: StudentId = { label: "Neptun code", pattern: "[A-Za-z\\d]{6}" };

const submissionSchema = z.object({ neptun: z.string(), token: z.string().trim().min(1) });

export type Submission = z.output<typeof submissionSchema>;

/** As the ledger keeps it, or undefined if it does not fit. */
export function readStudentId(written: string, { pattern }: StudentId): string | undefined {
  const id = written.trim();
  const isPlain = id !== "" && id.length <= MAX_ID_LENGTH && !/\p{C}/u.test(id);
  return isPlain && new RegExp(`^(?:${pattern})$`, "i").test(id) ? id.toUpperCase() : undefined;
}

export function readSubmission(body: unknown, studentId: StudentId): Submission | undefined {
  const { data } = submissionSchema.safeParse(body);
  const neptun = data && readStudentId(data.neptun, studentId);
  return neptun ? { neptun, token: data.token } : undefined;
}
