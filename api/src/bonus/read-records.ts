/** What the ledger knows of other sections. They deploy on their own, so each record is checked here. */
import type { LiveRecords } from "@labsite/renderer";
import { z } from "zod";

const formsSchema = z.record(z.string(), z.object({ closed: z.boolean() }));

/** By course id; each `-EN` twin has its own. */
export type Forms = z.output<typeof formsSchema>;

/** Undefined while the section with the forms has not arrived, or if its records are malformed. */
export function readForms(records: LiveRecords): Forms | undefined {
  return formsSchema.safeParse(records("bonus-form")).data;
}
