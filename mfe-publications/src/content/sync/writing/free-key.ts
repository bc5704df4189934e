import { makeKey } from "../../bibtex/make-key";
import type { Details } from "../details";
import { toEntry } from "./to-entry";

/**
 * A key such as `kiss2026opening` that is not in `taken`, which holds lower-case keys and gains the new one.
 * `owner` stands in for an unknown author.
 */
export function freeKey(details: Details, taken: Set<string>, owner = ""): string {
  const first = details.authors[0] ?? details.editors?.[0];
  // An organisation's whole name would be too long.
  const family = first?.given ? first.family : (first?.family ?? owner).split(" ").slice(0, 2).join(" ");
  const made = makeKey(toEntry("", { ...details, authors: [{ family }] }).fields);
  // BibTeX takes only ASCII keys.
  const stem = made.replace(/[^a-z\d]/g, "").replace(/^(?![a-z])/, "paper");
  let key = stem;
  for (let count = 2; taken.has(key); count++) key = `${stem}-${count}`;
  taken.add(key);
  return key;
}
