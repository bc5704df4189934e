/** What the server's main thread and the renderer in its worker say to each other. */
import type { Language } from "labsite/section";
import type { Release } from "../release/release";
import type { Settings } from "../settings/settings";
import type { BackendReply } from "./backend-call";

export interface RenderSetup {
  settings: Settings & { origin: string };
  /** A folder in the store's layout that holds every file of the releases. */
  mirror: string;
  /** One per section, the shell's among them. */
  releases: Release[];
  /** A section has never been reachable, so an unmatched path may be its own: 503, not 404. */
  incomplete: boolean;
  outsideApi: boolean;
  /** Set when the pages are for a static export; `bonusUrl` is where its form posts, if anywhere. */
  exported?: { bonusUrl: string | null };
}

export interface RenderRequest {
  /** The path and query as requested, with base path and language prefix. Pages and resources alike. */
  url: string;
  today: string;
  /** The URL-encoded body of a POST to a route that accepts a form. */
  form?: string;
  /** Asks for the site's script-free error page, in the URL's language, in place of a page. */
  errorPage?: 400 | 503;
}

/** The calls that only the main thread can make, on behalf of one request. */
export interface RenderHost {
  /** Null for a call that the outside backend does not take. */
  readOutside: (path: string, lang: Language) => Promise<BackendReply | null>;
  redeem: (body: unknown) => Promise<BackendReply>;
}

export interface Rendered {
  status: number;
  /** Lower-case names. A page brings its content type and Content-Security-Policy. */
  headers: Record<string, string>;
  body: Uint8Array;
  /** How long it may be cached: while what it `used` holds, for 60 s, or not at all. */
  cache: "release" | "minute" | "never";
  /** The facts that it depends on, for `stillHolds`. */
  used: string[];
}

export interface Renderer {
  /** A page or resource that throws gives a 500 reply, not a rejection. */
  render: (request: RenderRequest, host: RenderHost) => Promise<Rendered>;
  /**
   * Loads a section's modules and renders a sample of its pages and resources, from its own data.
   * Calls `onPage` before each. Rejects with the path and the cause.
   */
  trial: (section: string, today: string, onPage: () => void) => Promise<void>;
}
