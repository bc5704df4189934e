import type { BackendReply } from "@labsite/shell";

export function failure(status: number, message: string): BackendReply {
  return { status, body: { message } };
}

export const INVALID_SUBMISSION: BackendReply = {
  status: 400,
  body: { status: "bad_request", message: "The Neptun code or the token is not valid." },
};
