import { plain, type Phrase } from "labsite/section";
import { plainLetters } from "labsite/text";

/** Whether each typed word is part of one of the texts, whatever its accents and letter case. */
export function matchesText(typed: string, texts: (Phrase | undefined)[]): boolean {
  const words = plainLetters(typed).match(/[^\s,]+/g);
  if (!words) return true;
  const searched = plainLetters(texts.map((text) => plain(text ?? "")).join(" "));
  return words.every((word) => searched.includes(word));
}
