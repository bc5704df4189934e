/** What the bonus points take from other sections. They deploy on their own, so each record is checked here. */
import { UserError, type LiveRecords } from "@labsite/renderer";
import { z } from "zod";
import { NEPTUN_CODE, type StudentId } from "./read-submission";

export const RECORD_KINDS = ["bonus-form", "bonus-setup", "course", "semester"];

const formsSchema = z.record(z.string(), z.object({ closed: z.boolean(), course: z.string().optional() }));
const setupSchema = z.object({ path: z.string().startsWith("/"), file: z.string() });
const ownIdSchema = z.object({
  site: z.object({ studentId: z.object({ label: z.string(), pattern: z.string() }) }),
});
const coursesSchema = z.record(z.string(), z.object({ semesters: z.array(z.int()).optional() }));
const semesterSchema = z.object({ months: z.array(z.int().min(1).max(12)).min(1) });
const yearSchema = z.object({ 1: semesterSchema }).catchall(semesterSchema);

/** By course id in upper case; each `-EN` twin has its own. `course` is the id as the form's address spells it. */
export type Forms = z.output<typeof formsSchema>;

/** Each semester's months in their order, by the N of `YYYY-YY-N`. The year begins with semester 1. */
export type AcademicYear = z.output<typeof yearSchema>;

export interface Teaching {
  forms: Forms;
  /** A form's `path`, with `:courseId` in it, and the content `file` that lists the forms. */
  setup: z.output<typeof setupSchema>;
  /** By course id in upper case, the numbers of the semesters in which it runs. */
  courses: z.output<typeof coursesSchema>;
  year: AcademicYear;
}

/** What a contract 1 release implies. It has no record of these, and its courses name no semesters. */
const CONTRACT_1 = {
  setup: { path: "/education/:courseId/bonus", file: "students/bonus.yaml" },
  year: { 1: { months: [9, 10, 11, 12, 1] }, 2: { months: [2, 3, 4, 5, 6, 7, 8] } },
};

/** Undefined while the section with the forms has not arrived, or if its records are malformed. */
export function readForms(records: LiveRecords): Forms | undefined {
  return formsSchema.safeParse(records("bonus-form")).data;
}

export function studentIdIn(records: LiveRecords): StudentId {
  return ownIdSchema.safeParse(records("bonus-setup")).data?.site.studentId ?? NEPTUN_CODE;
}

export function readTeaching(records: LiveRecords): Teaching {
  function read<Value>(kind: string, schema: z.ZodType<Value>): Value | undefined {
    const byId = records(kind) ?? {};
    if (Object.keys(byId).length === 0) return undefined;
    const { data } = schema.safeParse(byId);
    if (data) return data;
    throw new UserError(
      `A section's "${kind}" records are not of the shape that the bonus points need.`,
      "Publish that section with the installed labsite, or report it to the section's authors.",
    );
  }
  return {
    forms: read("bonus-form", formsSchema) ?? {},
    setup: read("bonus-setup", z.object({ site: setupSchema }))?.site ?? CONTRACT_1.setup,
    courses: Object.fromEntries(
      Object.entries(read("course", coursesSchema) ?? {}).map(([id, course]) => [id.toUpperCase(), course]),
    ),
    year: read("semester", yearSchema) ?? CONTRACT_1.year,
  };
}
