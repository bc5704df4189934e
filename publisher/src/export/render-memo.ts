import { writeAtomically } from "@labsite/renderer";
import { stillHolds, type SiteView } from "@labsite/shell";
import { readJson } from "../store/read-json";

/** What a URL gave: a file with this hash, or this download. */
export type Outcome = { hash: string } | { download: string };

/** Most facts are shared by many URLs, so each is stored once, and named by its index. */
interface Stored {
  node: string;
  facts: string[];
  renders: [url: string, outcome: Outcome, facts: number[]][];
}

/** What the last export rendered, and the facts that each reply depended on. */
export class RenderMemo {
  private readonly valid = new Map<string, { outcome: Outcome; used: string[] }>();
  private readonly facts = new Map<string, string>();
  private isChanged = false;

  constructor(
    private readonly file: string,
    view: SiteView,
  ) {
    const stored = readJson<Stored>(file);
    // Another version of Node may format dates or sort names differently.
    if (stored?.node !== process.version) return;
    const holding = stored.facts.map((fact) => (stillHolds(view, [fact]) ? fact : ""));
    for (const [url, outcome, indexes] of stored.renders) {
      const used = indexes.map((index) => holding[index] ?? "");
      if (!used.includes("")) this.valid.set(url, { outcome, used });
    }
  }

  /** What rendering the URL would give, if that is known. */
  get(url: string): Outcome | undefined {
    return this.valid.get(url)?.outcome;
  }

  set(url: string, outcome: Outcome, used: string[]): void {
    // Each reply brings its own copies of the strings.
    const shared = used.map((fact) => this.facts.get(fact) ?? (this.facts.set(fact, fact), fact));
    this.valid.set(url, { outcome, used: shared });
    this.isChanged = true;
  }

  save(): void {
    if (!this.isChanged) return;
    const indexes = new Map<string, number>();
    const indexOf = (fact: string): number => indexes.get(fact) ?? indexes.set(fact, indexes.size).size - 1;
    const renders: Stored["renders"] = [...this.valid].map(([url, { outcome, used }]) => [
      url,
      outcome,
      used.map(indexOf),
    ]);
    const stored: Stored = { node: process.version, facts: [...indexes.keys()], renders };
    writeAtomically(this.file, JSON.stringify(stored));
  }
}
