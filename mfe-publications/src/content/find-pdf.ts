import type { PublishContext } from "labsite/content";
import type { Paper } from "../library/paper";
import type { Entry } from "./bibtex/entry";
import { verbatim } from "./bibtex/latex-to-text";
import { webUrl } from "./to-paper";

/** The `pdf` field, or else a download that is named after a key or id of the paper. */
export async function findPdf(
  { key, place, fields }: Entry,
  names: string[],
  { read, report }: PublishContext,
): Promise<Pick<Paper, "pdfFile" | "pdfMissing" | "pdfUrl">> {
  const named = verbatim(fields.get("pdf") ?? "");
  if (webUrl(named)) return { pdfUrl: webUrl(named) };

  for (const pdfFile of named ? [named] : new Set(names.map((name) => `${name}.pdf`)))
    if (await read.download(pdfFile)) return { pdfFile };
  if (!named) return {};

  report.warning(
    place,
    `The PDF "${named}" of "${key}" is missing.`,
    "Put it in files/, or correct the pdf field.",
  );
  return { pdfFile: named, pdfMissing: true };
}
