import type { Backend } from "@labsite/renderer";
import type { BackendReply } from "@labsite/shell";
import { keepLedgerOpen } from "../ledger/keep-ledger-open";
import type { LedgerLocation } from "../ledger/ledger";
import { hasTokens } from "../ledger/read-ledger";
import { redeemToken } from "../ledger/redeem-token";
import { failure, invalidSubmission } from "../replies";
import { createFailureLimiter } from "./create-failure-limiter";
import { readForms, studentIdIn, type Forms } from "./read-records";
import { readSubmission } from "./read-submission";
import { isClosed, ledgerCourse } from "./twins";

const TAKEN: BackendReply = {
  status: 409,
  body: { status: "forbidden", message: "This token has already been used." },
};

const UNAVAILABLE = failure(503, "Bonus points cannot be recorded at the moment. Please try again.");

const NO_TOKENS =
  "A bonus token was submitted, but the ledger holds none. If some were issued, check that the site and " +
  'the command use the same --data or DATABASE_URL, or run "labsite bonus restore" with a backup.';

/** A submission does not say which form it came from. If it may be another course's, the reply names the token's. */
function success(course: string, forms: Forms): BackendReply {
  const isOnlyCourse = Object.keys(forms).every((id) => ledgerCourse(id) === course);
  return { status: 200, body: { status: "success", ...(!isOnlyCourse && { tokenCourse: course }) } };
}

export function createLedgerBackend(location: LedgerLocation, log: (line: string) => void): Backend {
  const ledger = keepLedgerOpen(location, log);
  const noteFailure = createFailureLimiter();
  let toldOfNoTokens = false;
  // The log then tells of a damaged ledger at the start, and not during the next class.
  void ledger.fault();

  async function tellIfNoTokens(): Promise<void> {
    if ((await hasTokens(ledger).catch(() => true)) || toldOfNoTokens) return;
    toldOfNoTokens = true;
    log(NO_TOKENS);
  }

  return {
    async redeem({ body, address, records }) {
      const forms = readForms(records);
      // Without the forms there is no telling whether the course is closed.
      if (!forms) return UNAVAILABLE;
      const studentId = studentIdIn(records);
      const submission = readSubmission(body, studentId);
      const outcome = submission
        ? await redeemToken(ledger, submission, (course) => isClosed(course, forms)).catch(() => null)
        : "unknown";
      if (outcome === null) return UNAVAILABLE;
      if (typeof outcome === "object") return success(outcome.recordedFor, forms);
      if (submission && outcome === "unknown") await tellIfNoTokens();

      const wait = noteFailure({ address, neptun: submission?.neptun, guessed: outcome === "unknown" });
      if (wait === 0) return outcome === "taken" ? TAKEN : invalidSubmission(studentId);
      const message = `Too many failed attempts. Check the token, and try again in ${wait} s.`;
      return { ...failure(429, message), retryAfterSeconds: wait };
    },
    fault: ledger.fault,
    close: ledger.close,
  };
}
