import { plain, readDate, type Phrase } from "labsite/section";
import { whenOf, type When } from "./when";

export function readWhen(written: Phrase, languages: readonly string[]): When | null {
  return whenOf(readDate(plain(written)), languages);
}
