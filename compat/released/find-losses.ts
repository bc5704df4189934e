import { diffArrays } from "diff";
import { CORRECTIONS } from "./corrections";
import { readReply, type Reply } from "./read-reply";

const CONTEXT_WORDS = 3;

/** Each run of words that is gone or has moved, in brackets, between the words that were around it. */
function lostText(before: string[], after: string[]) {
  let end = 0;
  return diffArrays(before, after).flatMap(({ value, added, removed }) => {
    if (added) return [];
    const start = end;
    end += value.length;
    if (!removed) return [];
    const lead = before.slice(Math.max(0, start - CONTEXT_WORDS), start);
    return [...lead, `[${value.join(" ")}]`, ...before.slice(end, end + CONTEXT_WORDS)].join(" ");
  });
}

const lostFields = (before: string[], after: string[]) =>
  diffArrays(before, after).flatMap(({ value, removed }) => (removed ? value : []));

function lostNames(before: string[], after: string[]) {
  const kept = new Set(after);
  return [...new Set(before)].filter((name) => !kept.has(name));
}

/** What `before` had and `after` lacks. Additions are no loss. */
function lossesOf(before: Reply, after: Reply) {
  if (before.status !== after.status) return [`status: ${before.status} became ${after.status}`];
  if (before.type !== after.type) return [`type: ${before.type} became ${after.type}`];
  return [
    ...lostText(before.text, after.text).map((text) => `text: ${text}`),
    ...lostFields(before.fields, after.fields).map((field) => `field: ${field}`),
    ...lostNames(before.links, after.links).map((link) => `link: ${link}`),
    ...lostNames(before.anchors, after.anchors).map((anchor) => `anchor: ${anchor}`),
  ];
}

/** Asks `site` for each old address. Gives a line for each loss that is no listed correction. */
export async function findLosses(site: string, replies: [string, Reply][]) {
  const addressesByLoss = new Map<string, string[]>();
  for (const [address, before] of replies) {
    for (const loss of lossesOf(before, await readReply(site, address))) {
      if (CORRECTIONS.some(({ at, lost }) => at.test(address) && lost.test(loss))) continue;
      addressesByLoss.set(loss, [...(addressesByLoss.get(loss) ?? []), address]);
    }
  }
  return [...addressesByLoss].map(
    ([loss, [first, ...more]]) => `${first}${more.length ? ` and ${more.length} more` : ""} lost ${loss}`,
  );
}
