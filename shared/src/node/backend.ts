/** What the command hands the shell's server for the calls that no section answers. */
import type { Records } from "../content/contract";
import { createMatcher } from "../host/route-table";
import type { Lang } from "../section/language";

export const BONUS_PATH = "/v1/bonus-point";

/** The calls that an outside backend takes over from the sections. */
export const WIRE_READS = {
  course: "/v1/data/education/:courseId",
  archivedCourse: "/v1/data/education/archive/:semester/:courseId",
  studentProjects: "/v1/data/student-projects",
  conference: "/v1/data/imsc-conference",
  member: "/v1/data/member/:userName",
  publications: "/v1/publications/:page",
  authorPublications: "/v1/publications/author/:userName/:page",
} as const;

export const matchWireRead = createMatcher(Object.values(WIRE_READS).map((path) => ({ path })));

/** A failure's body is `{ message }`. */
export interface BackendReply {
  status: number;
  body: object;
  retryAfterSeconds?: number;
}

export interface BonusSubmission {
  /** The request's parsed body, unchecked. */
  body: unknown;
  /** The visitor's address, from behind any trusted proxy. */
  address: string;
  /** The live release's forms by course id; null while the students' section has not arrived. */
  forms: Record<string, Records["bonus-form"]> | null;
  /** The call's path at an outside backend. */
  outsidePath: string;
}

/** No method rejects. */
export interface Backend {
  /** Present only with an outside backend. `path` is URL-encoded and matches one of `WIRE_READS`. */
  read?: (path: string, lang: Lang) => Promise<BackendReply>;
  redeem: (submission: BonusSubmission) => Promise<BackendReply>;
  close: () => Promise<void>;
}
