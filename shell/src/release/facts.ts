/**
 * What a reply depended on. A render notes each question that it asks of the releases, with the answer.
 * While every answer is the same the reply is too, so a cache or an export can keep it.
 */
import type { Language } from "@labsite/shared";
import { shortHash } from "@labsite/shared/build/short-hash";
import { LRUCache } from "lru-cache";
import { isServed } from "../app/site-map";
import type { SiteView } from "./site-view";

export type Question =
  /** The builds, their texts, the settings and the date, on which every reply depends. */
  | "setup"
  /** All the content, as a search or a sitemap sees it. */
  | "site"
  | `release ${string}`
  | `document ${Language} ${string} ${string}`
  /** What stands at a path, and whether a link to it is alive. */
  | `page ${string}`
  | `link ${string}`;

const MAX_REMEMBERED_CHARACTERS = 2_000_000;

function answer({ setup, today, mapIn, outline, locate }: SiteView, question: string): string {
  const [kind = ""] = question.split(" ", 1);
  const subject = question.slice(kind.length + 1);
  const hash = (value: unknown): string => shortHash(JSON.stringify(value ?? null));
  const { releases, settings, outsideApi, exported } = setup;
  switch (kind) {
    case "link":
      return String(isServed(locate(subject)));
    case "page":
      return hash(locate(subject));
    case "document": {
      const [lang = "", section = "", ...name] = subject.split(" ");
      return mapIn(lang).sections[section]?.data[name.join(" ")] ?? "";
    }
    case "release": {
      const release = releases.find(({ name }) => name === subject);
      return hash([release?.id, release?.publishedAt]);
    }
    case "setup":
      return hash([outline.key, settings, outsideApi, exported, today]);
    default:
      return hash(releases.map(({ id }) => id));
  }
}

const remembered = new WeakMap<SiteView, LRUCache<string, string>>();

/** The question with its answer. Remembered, since every link of every page is one. */
export function factOf(view: SiteView, question: Question): string {
  const facts =
    remembered.get(view) ??
    new LRUCache<string, string>({
      maxSize: MAX_REMEMBERED_CHARACTERS,
      sizeCalculation: (fact) => 2 * fact.length,
      memoMethod: (asked) => `${asked}=${answer(view, asked)}`,
    });
  remembered.set(view, facts);
  return facts.memo(question);
}

/** Whether a reply that used these facts would come out the same in this view. */
export function stillHolds(view: SiteView, used: readonly string[]): boolean {
  return used.every((fact) => fact === factOf(view, fact.slice(0, fact.lastIndexOf("=")) as Question));
}
