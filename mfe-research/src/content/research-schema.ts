import { field, z } from "labsite/content";

const project = z
  .strictObject({
    title: field.inlineMarkdown(),
    period: field.phrase().optional(),
    funder: field.phrase().optional(),
    description: field.markdown().optional(),
  })
  .meta({
    otherNames: {
      title: ["name"],
      description: ["summary", "text"],
      funder: ["funding", "sponsor"],
    },
  });

export const researchSchema = z.strictObject({
  lead: field.phrase().optional(),
  areas: field.list(z.strictObject({ title: field.phrase(), text: field.markdown().optional() })),
  visibility: field.markdown().optional(),
  projects: field.list(project),
  past_projects: field.list(project),
  prototypes: field.list(
    z.strictObject({
      title: field.phrase(),
      text: field.markdown().optional(),
      image: field.image().optional(),
    }),
  ),
});
