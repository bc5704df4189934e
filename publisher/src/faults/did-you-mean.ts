import { foldText } from "labsite/content";

const LONGEST_COMPARED = 200;
const EXTENSION = /\.[a-z]{2,4}$/;

/** The candidate that the word is most likely a misspelling of, if any is close. */
export function closestTo(word: string, candidates: Iterable<string>): string | undefined {
  if (word.length > LONGEST_COMPARED) return undefined;
  const typed = foldText(word);
  let closest: string | undefined;
  let fewest = Infinity;
  for (const candidate of candidates) {
    const edits = likelyEdits(typed, foldText(candidate));
    if (edits < fewest) [closest, fewest] = [candidate, edits];
  }
  return closest;
}

/** The edits between the two, or Infinity when a slip of the hand would not explain so many. */
function likelyEdits(typed: string, candidate: string): number {
  // A folder that two paths share is no sign that one was meant for the other.
  const folder = typed.slice(0, typed.lastIndexOf("/") + 1);
  const length = typed.length - (candidate.startsWith(folder) ? folder.length : 0);
  const limit = Math.min(3, Math.max(1, Math.floor(length / 4)));
  if (typed !== candidate && typed.replace(EXTENSION, ".") === candidate.replace(EXTENSION, ".")) return 1;
  if (Math.abs(candidate.length - typed.length) > limit) return Infinity;
  // Two letters with one replaced are another word, as "es" is beside "en".
  if (length <= 2 && candidate.length === typed.length) return typed === candidate ? 0 : Infinity;
  const edits = editDistance(typed, candidate);
  return edits <= limit ? edits : Infinity;
}

export function didYouMean(word: string, candidates: Iterable<string>): string | undefined {
  const closest = closestTo(word, candidates);
  return closest && `Did you mean "${closest}"?`;
}

/** Two swapped letters count as one edit. */
function editDistance(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, column) => column)];
  const cell = (row: number, column: number): number => rows[row]?.[column] ?? Infinity;
  for (let row = 1; row <= a.length; row++) {
    const current = (rows[row] = [row]);
    for (let column = 1; column <= b.length; column++) {
      const swapped = a[row - 1] === b[column - 2] && a[row - 2] === b[column - 1];
      current[column] = Math.min(
        cell(row - 1, column) + 1,
        cell(row, column - 1) + 1,
        cell(row - 1, column - 1) + (a[row - 1] === b[column - 1] ? 0 : 1),
        swapped ? cell(row - 2, column - 2) + 1 : Infinity,
      );
    }
  }
  return cell(a.length, b.length);
}
