import { field, readLocalDate, z } from "labsite/content";

/** Given back as `YYYY`, `YYYY-MM` or `YYYY-MM-DD`, so the first four characters are the year. */
export function yearOrDate(): z.ZodType<string> {
  return field.text().transform((written, context) => {
    if (/^(19|20)\d\d(-0[1-9]|-1[0-2])?$/.test(written)) return written;
    const read = readLocalDate(written);
    if (read.kind === "date" && read.rest === "") return read.date;
    context.addIssue({
      code: "custom",
      message: `"${written}" ${read.kind === "ambiguous" ? "is ambiguous: day and month could be either way round" : "is not a year or a date"}`,
      params: { remedy: "Write it as YYYY, YYYY-MM or YYYY-MM-DD." },
    });
    return z.NEVER;
  });
}
