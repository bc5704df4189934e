import type { MarkdownFile, PublishContext, Report } from "../content/contract";
import { localized } from "../content/localized";
import { byLang, LANGUAGES, type Lang } from "../section/language";
import { blocksSchema } from "./blocks-schema";
import { frontMatterSchema, type FrontMatter } from "./front-matter-schema";
import type { PageDocument } from "./page-document";
import { publishBlocks, type Blocks } from "./publish-blocks";
import { publishDocument } from "./publish-document";
import { searchEntry } from "./publish-search-entry";

const FOLDER = "pages";
const PATH = /^(\/[\p{L}\p{N}_][\p{L}\p{N}_.~-]*)+$/u;
const RESERVED = new RegExp(`^/(${LANGUAGES.join("|")}|v1|assets|healthz|publications/files)(/|$)`, "i");

export const prosePageSchemas = { [`${FOLDER}/**/*.yaml`]: blocksSchema };

type Files = Record<Lang, MarkdownFile<FrontMatter>>;

/** Publishes each Markdown file under `pages/` at the path that its name gives. */
export async function publishProsePages(context: PublishContext): Promise<void> {
  const { read, report } = context;
  const names = await read.list(FOLDER, "markdown");
  const withBlocks = await read.list(FOLDER, "yaml");

  for (const name of new Set([...names, ...withBlocks])) {
    const files = await read.markdown(name, frontMatterSchema);
    const written = await read.yaml(name, blocksSchema);
    if (written && !names.includes(name))
      report.warning(
        written.at(),
        "No page uses these blocks",
        "Give the file the name of its Markdown page.",
      );
    // The reader has reported a faulty file; the page's blocks would only be reported as unknown too.
    if (!files || (!written && withBlocks.includes(name))) continue;
    const blocks = written ? await publishBlocks(context, written) : new Map();
    publishPage(context, name.slice(FOLDER.length), files, blocks);
  }
}

function publishPage({ out, report }: PublishContext, path: string, files: Files, blocks: Blocks): void {
  const place = files.hu.at();
  if (!PATH.test(path))
    return report.error(
      place,
      `"${path}" cannot be a page's path`,
      "Name the file with letters, digits and hyphens.",
    );
  if (RESERVED.test(path))
    return report.error(
      place,
      `The site itself uses the path "${path}"`,
      "Move or rename the file. A translation is named like page.en.md, beside page.hu.md.",
    );

  const { hu, en } = byLang((lang) => {
    // One file may serve both languages; its faults are reported once.
    const repeated = lang === "en" && files.en.at().file === place.file;
    return documentIn(lang, { file: files[lang], path, blocks, report: repeated ? undefined : report });
  });
  if (!hu || !en) return;
  const page = localized((lang) => ({ hu, en })[lang]);
  out.route({ path, module: "prose", page }, place);
  out.page(encodeURI(path));
  out.search(searchEntry(encodeURI(path), { hu, en }));
}

function documentIn(
  lang: Lang,
  { file, path, blocks, report }: { file: Files[Lang]; path: string; blocks: Blocks; report?: Report },
): PageDocument | null {
  const unused = new Map(blocks);
  const document = publishDocument({
    file,
    lang,
    pagePath: path,
    placeBlock(name) {
      unused.delete(name);
      if (!blocks.has(name))
        report?.error(
          file.find(`::${name}`),
          `There is no block named "${name}"`,
          blocks.size > 0
            ? `Use one of: ${[...blocks.keys()].join(", ")}.`
            : `Write it in ${FOLDER}${path}.yaml, beside the page.`,
        );
      return blocks.get(name)?.block.$localized[lang];
    },
  });
  for (const [name, { place }] of unused)
    report?.warning(
      place,
      `The block "${name}" is not shown in ${file.at().file}`,
      `Write ::${name} there between empty lines, outside any list or quote, or delete the block.`,
    );
  if (!document) report?.error(file.at(), "The page has no title", 'Start it with a line such as "# Title".');
  return document;
}
