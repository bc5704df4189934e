import type { ContentImage, PublishContext } from "labsite/content";
import type { Entry } from "../bibtex/entry";
import { latexToText, verbatim } from "../bibtex/latex-to-text";
import { AL_FOLIO_LINKS } from "./al-folio-fields";

export interface AlFolioFields {
  badge?: string;
  award?: string;
  selected?: boolean;
  image?: ContentImage;
  links?: [name: string, target: string][];
}

/** al-folio keeps previews in a folder of its own, so any folder below the section's will do. */
async function readPreview(
  { key, place, fields }: Entry,
  { read, report }: PublishContext,
): Promise<ContentImage | undefined> {
  const name = verbatim(fields.get("preview") ?? "");
  if (!name) return undefined;
  const extension = /\.(\w+)$/.exec(name)?.[1];
  const files = extension ? await read.list("", `.${extension}`) : [];
  const file = files.find((each) => each === name) ?? files.find((each) => each.endsWith(`/${name}`));
  if (file) return (await read.image(file, place)) ?? undefined;
  report.warning(
    place,
    `The preview "${name}" of "${key}" ${name.includes("://") ? "is on another site" : "is missing"}, so the paper has no image.`,
    "Put the image in publications/ or a folder below it, and give its name.",
  );
  return undefined;
}

export async function readAlFolio(entry: Entry, context: PublishContext): Promise<AlFolioFields> {
  const { fields } = entry;
  const text = (name: string): string | undefined => latexToText(fields.get(name) ?? "") || undefined;
  return {
    badge: text("abbr"),
    // al-folio reads an award as Markdown. Its links and emphasis are dropped.
    award: text("award")
      ?.replace(/\[([^[\]]*)\]\([^()]*\)/g, "$1")
      .replace(/(\*{1,2})([^*]+)\1/g, "$2"),
    selected: /^(true|yes)$/i.test(text("selected") ?? ""),
    image: await readPreview(entry, context),
    links: AL_FOLIO_LINKS.flatMap((name) => {
      const target = verbatim(fields.get(name) ?? "").replace(/^\/?assets\/(pdf|html|video)\/|^\//, "");
      return target ? [[name, target]] : [];
    }),
  };
}
