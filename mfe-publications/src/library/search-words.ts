import { plainLetters } from "labsite/text";

/** The words that ids are made of and names are compared by. Each ideograph is a word. */
export function searchWords(text: string): string[] {
  return plainLetters(text).match(/[\p{L}\p{N}]+/gu) ?? [];
}
