import type { ListedPublication } from "../list/list-reply";

/** Some papers, for another page to show. `keys` and `keyword` add up, and the other options narrow. */
export interface PaperPick {
  keys?: string[];
  /** One of a paper's keywords or tags. */
  keyword?: string;
  selected?: boolean;
  tag?: string;
  member?: string;
  count?: number;
}

export interface PickReply {
  publications: (ListedPublication & { cited_as: string })[];
}

export const PICK_PATH = "/v1/publications/pick";

/** A BibTeX key has no comma. */
export function queryOfPick(pick: PaperPick): Record<string, string> {
  return Object.fromEntries(
    Object.entries(pick).flatMap(([name, value = ""]) => (String(value) ? [[name, String(value)]] : [])),
  );
}
