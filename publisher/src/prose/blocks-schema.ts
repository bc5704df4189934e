import { FILES_PATH, pending } from "@labsite/shared";
import { downloadPath, field, z } from "labsite/content";
import { optionsSchema, type Offers } from "./offered-blocks";

const title = field.phrase();
const text = field.markdown().optional();
const link = field.link().optional();

/** A file in the downloads folder. Its link is checked like any other. */
const download = field
  .text()
  .transform((given) => (given.startsWith(FILES_PATH) ? given.slice(FILES_PATH.length) : given))
  .transform((name) => ({ name, link: pending<string>({ $pending: "link", url: downloadPath(name) }) }));

/** The kinds that the shell draws. */
const OWN_KINDS = {
  facts: field.list(z.strictObject({ label: field.phrase(), value: field.inlineMarkdown() })),
  cards: field.list(z.strictObject({ label: field.phrase().optional(), title, text, link })),
  logos: field.list(z.strictObject({ name: field.phrase(), image: field.decorativeImage(), text, link })),
  downloads: field.list(z.strictObject({ file: download, title: title.optional(), text })),
  references: field.list(
    z.strictObject({
      title,
      lang: field.language().optional(),
      authors: field.phrase().optional(),
      details: field.phrase().optional(),
      pdf: download.optional(),
      link,
    }),
  ),
  steps: field.list(z.strictObject({ label: field.phrase().optional(), title, text })),
  figure: z.strictObject({ image: field.image(), caption: field.inlineMarkdown().optional() }).optional(),
};

/** Its one kind is one of the shell's, or any other key. */
export type WrittenBlock = z.output<z.ZodObject<typeof OWN_KINDS>> & Record<string, unknown>;

export const isOwnKind = (kind: string): boolean => Object.hasOwn(OWN_KINDS, kind);

const isGiven = (value: unknown): boolean => (Array.isArray(value) ? value.length > 0 : value !== undefined);

export const kindsIn = (block: object): string[] =>
  Object.entries(block).flatMap(([kind, value]) => (isGiven(value) ? kind : []));

/** The YAML file beside a page: blocks by name. */
export function blocksSchema({ kinds, whole }: Offers): z.ZodType<Record<string, WrittenBlock>> {
  const offered = Object.entries(kinds).flatMap(([kind, offer]) =>
    offer.inline ? [] : [[kind, optionsSchema(offer).optional()] as const],
  );
  const shape = { ...Object.fromEntries(offered), ...OWN_KINDS };
  const block = (whole ? z.strictObject(shape) : z.looseObject(shape)).refine(
    (written) => kindsIn(written).length === 1,
    {
      error: "A block holds exactly one kind",
      params: { remedy: `Under its name, write one of: ${Object.keys(shape).sort().join(", ")}.` },
      // A misspelt kind is reported as such, and once.
      when: ({ issues }) => issues.length === 0,
    },
  );
  return z.record(z.string(), block);
}
