import { ApiError, type Api, type BonusReply } from "labsite/section";
import type { Submission } from "./submission";
import { baseCourse } from "./twin-forms";

export type Outcome =
  | { kind: "success"; neptun: string; otherCourse?: string }
  | { kind: "violation" | "bad_request" }
  | { kind: "error"; waitSeconds?: number };

function outcomeOfReply({ status, tokenCourse }: BonusReply, neptun: string, course: string): Outcome {
  const otherCourse = tokenCourse === baseCourse(course) ? undefined : tokenCourse;
  if (status === "success") return { kind: "success", neptun: neptun.toUpperCase(), otherCourse };
  if (status === "forbidden") return { kind: "violation" };
  return status === "bad_request" ? { kind: "bad_request" } : { kind: "error" };
}

function outcomeOfFailure(error: unknown): Outcome {
  if (!(error instanceof ApiError)) return { kind: "error" };
  if (error.status === 409) return { kind: "violation" };
  if (error.status === 400) return { kind: "bad_request" };
  return { kind: "error", waitSeconds: error.status === 429 ? error.retryAfterSeconds : undefined };
}

/** Never rejects, and logs nothing: a failure's details may hold the token. */
export async function redeem(api: Api, submission: Submission, course: string): Promise<Outcome> {
  try {
    const reply = await api.post<BonusReply>("/v1/bonus-point", submission);
    return outcomeOfReply(reply, submission.neptun, course);
  } catch (error) {
    return outcomeOfFailure(error);
  }
}
