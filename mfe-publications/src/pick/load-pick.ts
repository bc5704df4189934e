import type { SlotContext } from "labsite/section";
import { PICK_PATH, queryOfPick, type PaperPick, type PickReply } from "./pick";

/** An outside backend has no such call. A static export has no server to ask, so it loads the library. */
export async function loadPick(pick: PaperPick, context: SlotContext): Promise<PickReply["publications"]> {
  const { site, api } = context;
  if (site.outsideApi) return [];
  const reply = site.exported
    ? (await import("./pick-papers")).pickPapers(pick, context)
    : api.get<PickReply>(PICK_PATH, queryOfPick(pick));
  return (await reply).publications;
}
