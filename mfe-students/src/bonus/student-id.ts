import { plain } from "labsite/section";
import { createContext, use } from "react";
import { useTranslation } from "react-i18next";
import type { StudentId } from "./submission";

export type Translate = (key: string, values?: Record<string, string | number>) => string;

/** The texts that name the student's id. Each has a version under `bonus.ownId` for a lab's own label. */
const OWN_ID_KEYS: Record<string, string> = {
  SUBTITLE: "subtitle",
  "bonus.fault.neptunMissing": "missing",
  "bonus.fault.neptunMalformed": "malformed",
  "bonus.outcome.bad_request": "invalid",
  "bonus.recordedFor": "recordedFor",
  "bonus.neptun.hint": "hint",
};

/** Undefined at a lab that keeps the Neptun code. */
export const StudentIdContext = createContext<StudentId | undefined>(undefined);

export function withStudentId(t: Translate, studentId: StudentId | undefined): Translate {
  return (key, values) => {
    const own = OWN_ID_KEYS[key];
    return studentId && own
      ? t(`bonus.ownId.${own}`, { ...values, label: plain(studentId.label) })
      : t(key, values);
  };
}

export function useBonusTexts(): Translate {
  return withStudentId(useTranslation().t, use(StudentIdContext));
}
