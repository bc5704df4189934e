import { createHmac, randomBytes } from "node:crypto";
import { LRUCache } from "lru-cache";

const WINDOW_MS = 60_000;
const MAX_REMEMBERED = 10_000;
export const FAILURES_PER_STUDENT = 5;
export const GUESSES_PER_ADDRESS = 100;

export interface Failure {
  address: string;
  /** Absent when it was malformed. */
  neptun?: string;
  /** The token was never issued. A hall that holds used or expired slips is not guessing. */
  guessed: boolean;
}

/** Notes a failure and gives the seconds to wait, or 0 while it is within the limits. */
export type FailureLimiter = (failure: Failure) => number;

function createCounter(limit: number, now: () => number): (key: string) => number {
  const windows = new LRUCache<string, { count: number; ends: number }>({ max: MAX_REMEMBERED });
  return (key) => {
    const last = windows.get(key);
    const window = last && last.ends > now() ? last : { count: 0, ends: now() + WINDOW_MS };
    windows.set(key, window);
    return ++window.count > limit ? Math.ceil((window.ends - now()) / 1000) : 0;
  };
}

/**
 * It is asked only after a submission has failed, so nothing it holds can refuse a good token.
 * That is deliberate: a guesser shares the hall's address and can type anyone's student id, so a
 * lock on either would be a weapon. What defeats guessing is the token's 70 bits.
 */
export function createFailureLimiter(now: () => number = () => performance.now()): FailureLimiter {
  const secret = randomBytes(32);
  const countStudent = createCounter(FAILURES_PER_STUDENT, now);
  const countAddress = createCounter(GUESSES_PER_ADDRESS, now);
  const disguise = (key: string): string => createHmac("sha256", secret).update(key).digest("base64");

  return ({ address, neptun, guessed }) => {
    // Malformed codes cannot be told apart, so they count against the address alone.
    const studentWait = neptun ? countStudent(disguise(`${address} ${neptun}`)) : 0;
    // One student who keeps failing does not use up the hall's allowance.
    return studentWait || (guessed ? countAddress(disguise(address)) : 0);
  };
}
