import { readFileSync } from "node:fs";
import path from "node:path";
import type { Reply } from "./read-reply";

/** The scaffolded section's name. */
export const SCAFFOLD = "notices";
export const SHIPPED = ["shell", "people", "education", "research", "publications", "students"];
export const COURSE = "VIHIAC07";

/** The lab's `url`, so that absolute links do not depend on the port. Nothing requests it. */
export const PUBLIC_ORIGIN = "https://lab.example.org";

/** What the released commit made and answered. Tests copy a folder before they change it. */
export interface OldLab {
  checkout: string;
  content: string;
  data: string;
  store: string;
  scaffold: string;
  backup: string;
  /** By section. */
  releases: Record<string, string>;
  /** By address. */
  replies: Record<string, Reply>;
  /** `bonus export` as totals and with `--detail`. */
  points: { totals: string; detail: string };
  tokens: { used: string; unused: string; revoked: string };
}

export const oldLabFile = () => path.join(process.env.E2E_SCRATCH, "old-lab.json");

export const readOldLab = (): OldLab => JSON.parse(readFileSync(oldLabFile(), "utf8"));

export async function releasesOf(site: string): Promise<Record<string, string>> {
  const { sections = {} } = await (await fetch(`${site}/healthz`)).json();
  return Object.fromEntries(Object.keys(sections).map((name) => [name, sections[name].release]));
}

/** Submits a bonus token, and gives the reply's status. */
export async function redeem(site: string, neptun: string, token: string) {
  const headers = { "content-type": "application/json" };
  const body = JSON.stringify({ neptun, token });
  return (await fetch(`${site}/v1/bonus-point`, { method: "POST", headers, body })).status;
}
