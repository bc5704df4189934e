import { foldText, plain, type Phrase } from "labsite/section";

/** Whether each typed word is part of one of the texts, whatever its accents and letter case. */
export function matchesText(typed: string, texts: (Phrase | undefined)[]): boolean {
  const words = foldText(typed).match(/[^\s,]+/g);
  if (!words) return true;
  const searched = foldText(texts.map((text) => plain(text ?? "")).join(" "));
  return words.every((word) => searched.includes(word));
}
