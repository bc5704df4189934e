import { field, z } from "labsite/content";

/** `overview.yaml`. This one schema gives the file its type, its errors and its editor completion. */
export const overviewSchema = z.strictObject({
  lead: field.phrase().optional(),
  items: field.list(z.strictObject({ title: field.phrase(), text: field.markdown() })),
});

export type OverviewFile = z.output<typeof overviewSchema>;
