import path from "node:path";
import { UserError } from "@labsite/renderer";
import { didYouMean } from "../faults/did-you-mean";
import { readHistory } from "./history";
import { publishedIn } from "./read-store";

/** A section's folder in a store that has releases of it. */
export function publishedFolder(store: string, name: string): string {
  const folder = path.join(store, name);
  if (readHistory(folder).length > 0) return folder;
  const guess = didYouMean(
    name,
    publishedIn(store).map(({ release }) => release.name),
  );
  throw new UserError(
    `${store} has no release of ${name}.`,
    guess ?? "Check --to, or publish the section first.",
  );
}
