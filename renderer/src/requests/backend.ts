/** What answers the calls that no section answers. */
import type { Lang, Records } from "@labsite/shared";
import type { BackendReply } from "@labsite/shell";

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
  /** Present only with an outside backend. `path` is URL-encoded. Null for a call that is not the backend's. */
  read?: (path: string, lang: Lang) => Promise<BackendReply | null>;
  redeem: (submission: BonusSubmission) => Promise<BackendReply>;
  close: () => Promise<void>;
}
