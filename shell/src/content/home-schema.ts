import { field, z } from "labsite/content";

/** `shell/home.yaml`. A part that is left out does not show. */
export const homeSchema = z.strictObject({
  eyebrow: field.phrase().optional(),
  headline: field.phrase().optional(),
  lead: field.phrase().optional(),
  ways_on: field.list(z.strictObject({ label: field.phrase(), to: field.link() })),
  mission: field.markdown().optional(),
  alumni: field.markdown().optional(),
  story: z
    .strictObject({
      title: field.phrase(),
      text: field.markdown(),
      timeline: field.list(z.strictObject({ when: field.phrase(), what: field.phrase() })),
    })
    .optional(),
  spin_offs: field.list(
    z.strictObject({
      name: field.text(),
      founded: field.text().optional(),
      description: field.phrase(),
      url: field.link().optional(),
    }),
  ),
});

export type HomeFile = z.output<typeof homeSchema>;
