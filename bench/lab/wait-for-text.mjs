import { setTimeout as sleep } from "node:timers/promises";
import { download } from "../running-site.mjs";

export const POLL_MS = 10;

/** Asks for the URL until it answers 200 with the text. Gives the seconds that took, or Infinity past the limit. */
export async function waitForText(url, text, limitSeconds = 60) {
  const start = performance.now();
  const seconds = () => (performance.now() - start) / 1000;
  while (seconds() < limitSeconds) {
    const body = await download(url).catch(() => "");
    if (body.includes(text)) return seconds();
    // A page that is missing is rendered for each request, which would slow the server down.
    await sleep(body ? POLL_MS : 10 * POLL_MS);
  }
  return Infinity;
}
