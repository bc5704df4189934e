import type { Backend } from "@labsite/renderer";
import type { BackendReply } from "@labsite/shell";
import { keepLedgerOpen } from "../ledger/keep-ledger-open";
import type { LedgerLocation } from "../ledger/ledger";
import { redeemToken, type Outcome } from "../ledger/redeem-token";
import { failure, INVALID_SUBMISSION } from "../replies";
import { createFailureLimiter } from "./create-failure-limiter";
import { readForms } from "./read-records";
import { readSubmission } from "./read-submission";
import { isClosed } from "./twins";

const REPLIES: Record<Outcome, BackendReply> = {
  recorded: { status: 200, body: { status: "success" } },
  taken: { status: 409, body: { status: "forbidden", message: "This token has already been used." } },
  withdrawn: INVALID_SUBMISSION,
  unknown: INVALID_SUBMISSION,
};

const UNAVAILABLE = failure(503, "Bonus points cannot be recorded at the moment. Please try again.");

export function createLedgerBackend(location: LedgerLocation, log: (line: string) => void): Backend {
  const ledger = keepLedgerOpen(location, log);
  const noteFailure = createFailureLimiter();

  return {
    async redeem({ body, address, records }) {
      const forms = readForms(records);
      // Without the forms there is no telling whether the course is closed.
      if (!forms) return UNAVAILABLE;
      const submission = readSubmission(body);
      const outcome = submission
        ? await redeemToken(ledger, submission, (course) => isClosed(course, forms)).catch(() => null)
        : "unknown";
      if (outcome === null) return UNAVAILABLE;
      if (outcome === "recorded") return REPLIES.recorded;

      const wait = noteFailure({ address, neptun: submission?.neptun, guessed: outcome === "unknown" });
      if (wait === 0) return REPLIES[outcome];
      const message = `Too many failed attempts. Check the token, and try again in ${wait} s.`;
      return { ...failure(429, message), retryAfterSeconds: wait };
    },
    close: ledger.close,
  };
}
