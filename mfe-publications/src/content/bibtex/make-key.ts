import { searchWords } from "../../library/search-words";
import type { Entry } from "./entry";
import { latexToText } from "./latex-to-text";
import { readNames } from "./read-names";

/** A key such as `ferro2020locks`: the first author, the year and the title's first long word. */
export function makeKey(fields: Entry["fields"]): string {
  const [first] = readNames(fields.get("author") ?? fields.get("editor")).people;
  const year = /\d{4}/.exec(fields.get("year") ?? fields.get("date") ?? "")?.[0];
  const words = searchWords(latexToText(fields.get("title") ?? ""));
  const word = words.find((each) => each.length > 3 && /\D/.test(each)) ?? words[0];
  return [...searchWords(first?.family ?? ""), year, word].join("").slice(0, 60) || "paper";
}
