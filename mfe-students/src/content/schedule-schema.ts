import { field, z } from "labsite/content";
import { readClockTime } from "./clock-time";
import { personSchema } from "./person";

const time = field.text().transform((text, context) => {
  const minutes = readClockTime(text);
  if (minutes !== null) return minutes;
  context.addIssue({
    code: "custom",
    message: `"${text}" is not a time of day`,
    params: { remedy: "Write it as 9:00, 13:30 or 1:30 pm." },
  });
  return z.NEVER;
});

const minutes = field.integer().refine((length) => length > 0, "Expected at least 1 minute");

const row = z
  .strictObject({
    kind: field.oneOf(["talk", "break", "exam"]).default("talk"),
    who: field.list(field.text()),
    what: field.phrase().optional(),
    supervisor: field.list(personSchema),
    minutes: minutes.optional(),
    start: time.optional(),
    id: field.text().optional(),
  })
  .refine(({ kind, who }) => kind !== "talk" || who.length > 0, {
    error: "A talk needs a speaker",
    params: { remedy: "Name the student under who, or mark the row with kind: break or kind: exam." },
  });

export const scheduleSchema = z.strictObject({
  title: field.phrase(),
  date: field.date(),
  intro: field.markdown().optional(),
  organiser: personSchema.optional(),
  playlist: field.link().optional(),
  slot_minutes: minutes.default(12),
  rooms: field.list(z.strictObject({ name: field.phrase(), start: time, rows: field.list(row) })),
});
