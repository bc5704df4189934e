import { field, z } from "labsite/content";

const { inlineMarkdown, link, list, markdown, phrase, text } = field;

const part = { text: markdown(), links: list(z.strictObject({ label: phrase(), url: link() })) };

export const overviewSchema = z.strictObject({
  lead: phrase().optional(),
  specialization: z.strictObject({ ...part, title: phrase().optional(), courses: list(text()) }).optional(),
  projects: z.strictObject({ ...part, title: phrase().optional() }).optional(),
  past_courses: list(inlineMarkdown()),
});

export type OverviewFile = z.output<typeof overviewSchema>;
