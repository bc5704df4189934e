import { z } from "zod";
import * as field from "../content/field";
import { pending } from "../content/pending";
import { LANGUAGES } from "../section/language";
import { downloadPath, FILES_PATH } from "../section/urls";

const title = field.phrase();
const text = field.markdown().optional();
const link = field.link().optional();

/** A file in the downloads folder. Its link is checked like any other. */
const download = field
  .text()
  .transform((given) => (given.startsWith(FILES_PATH) ? given.slice(FILES_PATH.length) : given))
  .transform((name) => ({ name, link: pending<string>({ $pending: "link", url: downloadPath(name) }) }));

const KINDS = {
  facts: field.list(z.strictObject({ label: field.phrase(), value: field.inlineMarkdown() })),
  cards: field.list(z.strictObject({ label: field.phrase().optional(), title, text, link })),
  logos: field.list(z.strictObject({ name: field.phrase(), image: field.decorativeImage(), text, link })),
  downloads: field.list(z.strictObject({ file: download, title: title.optional(), text })),
  references: field.list(
    z.strictObject({
      title,
      lang: field.oneOf(LANGUAGES).optional(),
      authors: field.phrase().optional(),
      details: field.phrase().optional(),
      pdf: download.optional(),
      link,
    }),
  ),
  steps: field.list(z.strictObject({ label: field.phrase().optional(), title, text })),
  courses: field.list(field.text()),
  figure: z.strictObject({ image: field.image(), caption: field.inlineMarkdown().optional() }).optional(),
};

const isGiven = (value: unknown): boolean => (Array.isArray(value) ? value.length > 0 : value !== undefined);

const blockSchema = z
  .strictObject(KINDS)
  .refine((block) => Object.values(block).filter(isGiven).length === 1, {
    error: "A block holds exactly one kind",
    params: { remedy: `Under its name, write one of: ${Object.keys(KINDS).join(", ")}.` },
    // A misspelt kind is reported as such, and once.
    when: ({ issues }) => issues.length === 0,
  });

/** The YAML file beside a page: blocks by name. */
export const blocksSchema = z.record(z.string(), blockSchema);

export type WrittenBlock = z.output<typeof blockSchema>;
