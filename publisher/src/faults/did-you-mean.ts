import { foldText } from "labsite/content";

const LONGEST_COMPARED = 200;

/** The candidate that the word is most likely a misspelling of, if any is close. */
export function closestTo(word: string, candidates: Iterable<string>): string | undefined {
  if (word.length > LONGEST_COMPARED) return undefined;
  const typed = foldText(word);
  let limit = Math.min(3, Math.ceil(typed.length / 3));
  let closest: string | undefined;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - typed.length) > limit) continue;
    const edits = editDistance(typed, foldText(candidate));
    if (edits > limit) continue;
    closest = candidate;
    limit = edits - 1;
  }
  return closest;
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
