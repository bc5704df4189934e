import { hungarianLetter } from "./hungarian-rules";

const DEGREE = /^(?:dr|prof|habil|phd)\.?,?$/i;

/** "Dr. Ada King" gives "AK". A name with no capital letter is kept whole. */
export function initials(name: string): string {
  const letters = name
    .split(/[\s-]+|(?<=\.)/)
    .filter((word) => !DEGREE.test(word))
    .map((word) => hungarianLetter(word) ?? /^\p{Lu}/u.exec(word)?.[0] ?? "");
  return letters.join("") || name;
}
