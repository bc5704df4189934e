import { field, z } from "labsite/content";

const after = (month: number, steps: number): number => ((month - 1 + steps) % 12) + 1;

/** Gives no month for a text that is neither a month's number nor a range such as `9-1`. */
function readRange(text: string): number[] {
  const [, first, last = first] = /^0?(1[0-2]|[1-9])(?:\s*[-–]\s*0?(1[0-2]|[1-9]))?$/.exec(text) ?? [];
  if (!first) return [];
  const length = ((Number(last) - Number(first) + 12) % 12) + 1;
  return Array.from({ length }, (_, index) => after(Number(first), index));
}

/** Months that follow one another, as a list of numbers or as a range. */
export const monthsSchema = field.list(field.text()).transform((written, context) => {
  const ranges = written.map(readRange);
  const months = ranges.flat();
  const [first] = months;
  const isRun = first && months.length <= 12 && months.every((month, index) => month === after(first, index));
  if (isRun && ranges.every((range) => range.length > 0)) return months;
  context.addIssue({
    code: "custom",
    message: "A semester needs its months, one after another",
    params: { remedy: "Write the first and the last month's number, such as months: 9-12 or months: 11-2." },
  });
  return z.NEVER;
});
