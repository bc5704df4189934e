import { field, z } from "labsite/content";

export const frontMatterSchema = z
  .strictObject({
    title: field.text().optional(),
    lead: field.inlineMarkdown().optional(),
    description: field.text().optional(),
    parent: field.text().optional(),
  })
  .meta({
    otherNames: {
      title: ["name"],
      lead: ["subtitle"],
      description: ["summary", "excerpt"],
    },
  });

export type FrontMatter = z.output<typeof frontMatterSchema>;
