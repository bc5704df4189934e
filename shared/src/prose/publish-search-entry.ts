import en from "../../assets/i18n/en.json";
import hu from "../../assets/i18n/hu.json";
import type { SearchEntry } from "../content/contract";
import { localized } from "../content/localized";
import { plain, type Lang, type Phrase } from "../section/language";
import type { PageDocument, Piece } from "./page-document";

/** The keys of a block's items whose values a visitor reads. */
const READABLE = ["label", "value", "name", "title", "text", "authors", "details"];

export function searchEntry(path: string, documents: Record<Lang, PageDocument>): SearchEntry {
  const shown = (key: "title" | "description"): SearchEntry["title"] =>
    localized((lang) => {
      const { [key]: text, lang: writtenIn } = documents[lang];
      return writtenIn ? { text, lang: writtenIn } : text;
    });
  return {
    group: localized((lang) => ({ hu, en })[lang].prose.searchGroup),
    path,
    title: shown("title"),
    detail: shown("description"),
    keywords: [localized((lang) => documents[lang].pieces.flatMap(wordsOf).join(" "))],
  };
}

function wordsOf(piece: Piece): string[] {
  if ("html" in piece) return [piece.html];
  if (piece.kind === "figure") return [piece.caption ?? ""];
  if (piece.kind === "courses") return piece.items;
  return piece.items
    .flatMap((item) => Object.entries(item) as [string, Phrase | undefined][])
    .flatMap(([key, value]) => (value && READABLE.includes(key) ? [plain(value)] : []));
}
