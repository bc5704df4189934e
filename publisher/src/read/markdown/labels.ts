import { escapeMarkup } from "@labsite/shell";
import { catalogText, type Html, type Language } from "labsite/content";

/** One text may serve several languages, so its labels are filled in last. Unicode never assigns these marks. */
const LABEL = /([\uFDD0\uFDD1])(\w+)\1/g;

/** Stands for a text under `markdown` in the shared catalogs. */
export const label = (key: string): string => `\uFDD0${key}\uFDD0`;

/** The same inside a `srcdoc`, which is escaped twice. */
export const frameLabel = (key: string): string => `\uFDD1${key}\uFDD1`;

export function withLabels(html: Html, lang: Language): Html {
  return html.replace(LABEL, (_, mark: string, key: string) => {
    const text = escapeMarkup(catalogText(`markdown.${key}`, lang));
    return mark === "\uFDD1" ? escapeMarkup(text) : text;
  });
}
