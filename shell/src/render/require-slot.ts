import { blockSlot } from "@labsite/shared";
import type { Release } from "../release/release";

/** A misspelt slot would just stay empty, so it fails the page, and with that the release's trial. */
export function requireSlot(releases: Release[], section: string, slot: string): void {
  const { contract = 1, opens = {} } = releases.find(({ name }) => name === section) ?? {};
  if (contract === 1 || slot.startsWith(blockSlot("")) || Object.hasOwn(opens, slot)) return;
  const listed = Object.keys(opens).join(", ") || "none";
  throw new Error(
    `The slot "${slot}" is not under "opens" in the section.ts of ${section}, which has ${listed}.`,
  );
}
