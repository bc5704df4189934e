import type { BackendReply } from "@labsite/shell";
import type { StudentId } from "./bonus/read-submission";

export function failure(status: number, message: string): BackendReply {
  return { status, body: { message } };
}

export function invalidSubmission({ label }: StudentId): BackendReply {
  return { status: 400, body: { status: "bad_request", message: `The ${label} or the token is not valid.` } };
}
