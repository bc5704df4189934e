import path from "node:path";
import type { Parsed, Place, PublishContext } from "../content/contract";
import { inLanguage, localized, type Localized } from "../content/localized";
import { writtenIn } from "../content/written-in";
import type { Lang } from "../section/language";
import type { WrittenBlock } from "./blocks-schema";
import type { Block, Download } from "./page-document";

export type Blocks = ReadonlyMap<string, { block: Localized<Block>; place: Place }>;

/** Completes a page's blocks with the sizes of their downloads, and notes the courses that they name. */
export async function publishBlocks(
  { read, out }: PublishContext,
  { value, at }: Parsed<Record<string, WrittenBlock>>,
): Promise<Blocks> {
  const sizes = new Map<string, number | undefined>();
  for (const [name, { downloads, courses }] of Object.entries(value)) {
    for (const { file } of downloads) sizes.set(file.name, (await read.download(file.name))?.bytes);
    courses.forEach((id, index) => out.refer("course", id, at(name, "courses", index)));
  }
  return new Map(
    Object.entries(value).map(([name, written]) => [
      name,
      { block: localized((lang) => blockIn(lang, written, sizes)), place: at(name) },
    ]),
  );
}

function blockIn(lang: Lang, written: WrittenBlock, sizes: Map<string, number | undefined>): Block {
  const { figure, facts, cards, logos, steps, courses, downloads } = inLanguage(written, lang);
  if (figure) return { kind: "figure", ...figure };
  if (facts.length > 0) return { kind: "facts", items: facts };
  if (cards.length > 0) return { kind: "cards", items: cards };
  if (logos.length > 0) return { kind: "logos", items: logos };
  if (steps.length > 0) return { kind: "steps", items: steps };
  if (courses.length > 0) return { kind: "courses", items: courses };
  const references = written.references.map(({ title, lang: own, pdf, ...rest }) => ({
    ...rest,
    title: writtenIn(title, own),
    pdf: pdf?.link,
  }));
  if (references.length > 0) return { kind: "references", items: inLanguage(references, lang) };

  const items = downloads.map(({ file: { name, link }, title, text }): Download => {
    const bytes = sizes.get(name);
    const detail = [path.extname(name).slice(1).toUpperCase(), bytes !== undefined && fileSize(bytes, lang)];
    return { title: title ?? path.basename(name), text, link, detail: detail.filter(Boolean).join(" · ") };
  });
  return { kind: "downloads", items };
}

export function fileSize(bytes: number, lang: Lang): string {
  const units = ["B", "kB", "MB", "GB", "TB"];
  // Rounded first, so that 999,999 bytes are 1 MB and not 1,000 kB.
  const rounded = Number(bytes.toPrecision(3));
  const step = Math.min(Math.floor((String(rounded).length - 1) / 3), units.length - 1);
  return `${(rounded / 1000 ** step).toLocaleString(lang, { maximumFractionDigits: 1 })} ${units[step]}`;
}
