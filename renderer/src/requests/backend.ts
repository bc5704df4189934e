/** What answers the calls that no section answers. */
import type { Language } from "@labsite/shared";
import type { BackendReply } from "@labsite/shell";

/** The live records of one kind by id, unchecked. Null when there are none and a section has yet to arrive. */
export type LiveRecords = (kind: string) => Record<string, unknown> | null;

export interface BonusSubmission {
  /** The request's parsed body, unchecked. */
  body: unknown;
  /** The visitor's address, from behind any trusted proxy. */
  address: string;
  records: LiveRecords;
  /** The call's path at an outside backend. */
  outsidePath: string;
}

/** No method rejects. */
export interface Backend {
  /** Present only with an outside backend. `path` is URL-encoded. Null for a call that is not the backend's. */
  read?: (path: string, lang: Language, records: LiveRecords) => Promise<BackendReply | null>;
  redeem: (submission: BonusSubmission) => Promise<BackendReply>;
  /** What is wrong with it, for `/healthz`, which anyone can read; null when nothing is. */
  fault?: () => Promise<string | null>;
  close: () => Promise<void>;
}
