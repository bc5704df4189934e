import { todayIn } from "@labsite/shell";
import type { Language } from "labsite/content";
import { readTeaching, type Teaching } from "../bonus/read-records";
import { isClosed, ledgerCourse } from "../bonus/twins";
import { issueTokens, type Batch } from "../ledger/issue-tokens";
import type { Ledger } from "../ledger/ledger";
import { chooseSemester, runsIn, type Choice } from "./choose-semester";
import { ifGiven, readCount, readCourse, readDay, readLabel } from "./read-input";
import { findSemester, noSuchSemester, readSemester } from "./semester";
import type { Site } from "./site";

const LOCAL_ORIGIN = "http://127.0.0.1:3000";

/** As the lecturer typed it. */
export interface BatchRequest {
  course: string;
  count: string;
  label?: string;
  expires?: string;
  semester?: string;
}

export interface BatchPlan extends Batch {
  /** The id as the course's page spells it. */
  courseName: string;
  formUrl: string;
  /** The language of the form that the slips lead to. */
  lang: Language;
  semesterDoubt?: string;
  /** Why the slips may not work. None is an error: a lecturer may print them first, and open the form later. */
  warnings: string[];
}

export interface Slip {
  token: string;
  url: string;
}

function namedSemester(teaching: Teaching, courseId: string, name: string): Choice {
  const semester = findSemester(teaching.year, name);
  if (!semester) throw noSuchSemester(teaching.year, name);
  if (runsIn(teaching, courseId, semester)) return { semester };
  return { semester, doubt: `The page of ${courseId} does not say that it runs in ${name}.` };
}

function formWarning({ forms, setup }: Teaching, courseId: string): string | false {
  if (Object.hasOwn(forms, courseId))
    return (
      isClosed(ledgerCourse(courseId), forms) &&
      `the form of ${courseId} is closed. Open it in ${setup.file}.`
    );
  const listed = Object.keys(forms).join(", ") || "no course";
  return `${courseId} has no bonus form, so the links lead to no page. Add one in ${setup.file}, which lists ${listed}.`;
}

/** Checks a request and settles its semester, without making anything. */
export function planBatch(request: BatchRequest, { settings, records }: Site): BatchPlan {
  const { origin, basePath, timeZone, defaultLang, languages } = settings;
  const teaching = readTeaching(records);
  const today = todayIn(timeZone);
  const courseId = readCourse(request.course);
  const courseName = teaching.forms[courseId]?.course ?? courseId;
  const english = [defaultLang, ...languages].find((tag) => /^en\b/.test(tag));
  const lastDay = ifGiven(request.expires, readDay);
  const { semester, doubt } =
    request.semester === undefined
      ? chooseSemester(teaching, courseId, today, lastDay)
      : namedSemester(teaching, courseId, readSemester(request.semester));

  return {
    courseId,
    courseName,
    count: readCount(request.count),
    label: ifGiven(request.label, readLabel),
    lastDay,
    timeZone,
    semester: semester.name,
    semesterDoubt: doubt,
    formUrl: (origin ?? LOCAL_ORIGIN) + basePath + teaching.setup.path.replace(":courseId", courseName),
    lang: courseId === ledgerCourse(courseId) ? defaultLang : (english ?? defaultLang),
    warnings: [
      formWarning(teaching, courseId),
      !origin && `site.yaml has no url, so the links lead to ${LOCAL_ORIGIN}.`,
      lastDay !== undefined && lastDay < today && `${lastDay} has passed, so they have expired.`,
    ].filter((warning) => warning !== false),
  };
}

/** The only time that the tokens can be seen: the ledger keeps their hashes. */
export async function issueBatch(ledger: Ledger, plan: BatchPlan): Promise<Slip[]> {
  return (await issueTokens(ledger, plan)).map((token) => ({ token, url: `${plan.formUrl}?token=${token}` }));
}
