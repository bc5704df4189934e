import type { Step } from "../progress";
import type { LocalSite, Serving } from "./local-site";

export interface ThreadData {
  site: LocalSite;
  /** The last thread died on this content, so this one waits for a change. */
  afterCrash: boolean;
}

/** What one publish came to. */
export interface Outcome {
  /** Null when the settings and the sources are to stay. */
  serving: Serving | null;
  /** Each error, and each warning that is new. */
  messages: string[];
  /** The content has errors, or publishing threw. */
  failed: boolean;
  /** What was thrown, with its remedy. */
  thrown?: string;
  /** The local sections that have no release to serve. */
  missing: string[];
  /** It was asked for, and not set off by a saved file. */
  requested: boolean;
  /** How many requests to publish the thread had got when this one began. */
  requests: number;
}

export type ToThread = "publish" | "close";
export type FromThread = { step: Step } | { outcome: Outcome } | { warning: string };
