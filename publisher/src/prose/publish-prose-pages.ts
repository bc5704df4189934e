import { ENGLISH, PROSE_MODULE } from "@labsite/shared";
import type { Block, PageDocument } from "@labsite/shell";
import {
  localized,
  siteLanguages,
  versionIn,
  type Language,
  type MarkdownFile,
  type PublishContext,
  type z,
} from "labsite/content";
import { didYouMean } from "../faults/did-you-mean";
import { blocksSchema } from "./blocks-schema";
import { frontMatterSchema, type FrontMatter } from "./front-matter-schema";
import { markInlineBlocks } from "./inline-blocks";
import { optionsSchema, type Offers } from "./offered-blocks";
import { publishBlocks, UNOFFERED_REMEDY, type Blocks } from "./publish-blocks";
import { publishDocument } from "./publish-document";
import { searchEntry } from "./publish-search-entry";

const FOLDER = "pages";
const PATH = /^(\/[\p{L}\p{N}_][\p{L}\p{N}_.~-]*)+$/u;
const RESERVED = ["v1", "assets", "healthz", "publications/files"];

export function prosePageSchemas(offers: Offers): Record<string, z.ZodType> {
  return { [`${FOLDER}/**/*.yaml`]: blocksSchema(offers) };
}

/** Runs the work with a context of its own, or repeats its output if the key and its files are unchanged. */
export type Remembered = (key: unknown[], work: (context: PublishContext) => Promise<void>) => Promise<void>;

interface Page {
  path: string;
  blocks: Blocks;
  offers: Offers;
}

/** Publishes each Markdown file under `pages/` at the path that its name gives. */
export async function publishProsePages(
  context: PublishContext,
  offers: Offers,
  remembered: Remembered,
): Promise<void> {
  const schema = blocksSchema(offers);
  const withText = new Set(await context.read.list(FOLDER, "markdown"));
  const withBlocks = new Set(await context.read.list(FOLDER, "yaml"));

  async function publishOne(own: PublishContext, name: string): Promise<void> {
    const { read, report } = own;
    const files = await read.markdown(name, frontMatterSchema);
    const written = await read.yaml(name, schema);
    if (written && !withText.has(name))
      report.warning(
        written.at(),
        "No page uses these blocks",
        "Give the file the name of its Markdown page.",
      );
    // The reader has reported a faulty file; the page's blocks would only be reported as unknown too.
    if (!files || (!written && withBlocks.has(name))) return;
    const blocks = written ? await publishBlocks(own, written, offers) : new Map();
    publishPage(own, files, { path: name.slice(FOLDER.length), blocks, offers });
  }

  for (const name of new Set([...withText, ...withBlocks]))
    await remembered([name, withText.has(name), withBlocks.has(name)], (own) => publishOne(own, name));
}

function publishPage(
  context: PublishContext,
  files: Record<Language, MarkdownFile<FrontMatter>>,
  page: Page,
): void {
  const { out, report } = context;
  const { path } = page;
  const place = versionIn(files, siteLanguages()[0] ?? ENGLISH).at();
  if (!PATH.test(path))
    return report.error(
      place,
      `"${path}" cannot be a page's path`,
      "Name the file with letters, digits and hyphens.",
    );
  if (
    [...RESERVED, ...siteLanguages()].some((taken) =>
      `${path}/`.toLowerCase().startsWith(`/${taken.toLowerCase()}/`),
    )
  )
    return report.error(
      place,
      `The site itself uses the path "${path}"`,
      "Move or rename the file. A translation has its language at the end, as in page.en.md.",
    );

  const documents = localized((lang) => documentIn(context, lang, versionIn(files, lang), page));
  if (Object.values(documents.$localized).includes(null)) return;
  out.route({ path, module: PROSE_MODULE, page: documents }, place);
  out.page(encodeURI(path));
  out.search(searchEntry(encodeURI(path), documents.$localized as Record<Language, PageDocument>));
}

function documentIn(
  context: PublishContext,
  lang: Language,
  file: MarkdownFile<FrontMatter>,
  page: Page,
): PageDocument | null {
  const { report } = context;
  const { html, inline } = markInlineBlocks(context, file, page.offers);
  const unused = new Map(page.blocks);
  const document = publishDocument({
    file: { ...file, html },
    lang,
    pagePath: page.path,
    placeBlock(name) {
      unused.delete(name);
      const named = page.blocks.get(name);
      return named ? named.block?.$localized[lang] : placeKind(context, file, name, page);
    },
  });
  for (const [name, { place }] of unused)
    report.warning(
      place,
      `The block "${name}" is not shown in ${file.at().file}`,
      `Write ::${name} there between empty lines, outside any list or quote, or delete the block.`,
    );
  if (!document) report.error(file.at(), "The page has no title", 'Start it with a line such as "# Title".');
  return document && { ...document, inline: inline.length > 0 ? inline : undefined };
}

/** `::kind` places a block that needs no option, with no YAML file. */
function placeKind(
  { report }: PublishContext,
  file: MarkdownFile<unknown>,
  name: string,
  { path, blocks, offers: { kinds, whole } }: Page,
): Block | undefined {
  const offer = Object.hasOwn(kinds, name) && kinds[name];
  const options = offer && !offer.inline && optionsSchema(offer).safeParse({}).data?.options;
  if (options) return { kind: "offered", name, options };

  const place = file.find(`::${name}`);
  const cause = `There is no block named "${name}"`;
  const guess = didYouMean(name, [...blocks.keys(), ...(offer ? [] : Object.keys(kinds))]);
  const inYaml = `in ${FOLDER}${path}.yaml, beside the page.`;
  if (offer)
    report.error(place, `The block "${name}" needs options`, `Give it a name and its options ${inYaml}`);
  else if (!whole && !guess) report.warning(place, `${cause}, so it is left out`, UNOFFERED_REMEDY);
  else
    report.error(
      place,
      cause,
      guess ?? (blocks.size > 0 ? `Use one of: ${[...blocks.keys()].join(", ")}.` : `Write it ${inYaml}`),
    );
  return undefined;
}
