import { SCROLL_STORAGE_KEY } from "../frame/layout";

const FONT_WAIT_MS = 1000;
/** Farther than this, it is the visitor who has scrolled. */
const MAX_DRIFT_PX = 300;

/**
 * Lays the whole page out. After a reload the browser has restored the scroll position by then, from
 * guessed heights and perhaps the stand-in font, so this corrects it once the heights are true.
 */
export async function settlePlace(): Promise<void> {
  const root = document.documentElement;
  root.dataset.laidOut = "";
  const { key } = (history.state ?? {}) as { key?: string };
  if (!key) return;

  const positions = JSON.parse(sessionStorage.getItem(SCROLL_STORAGE_KEY) ?? "{}") as Record<string, number>;
  const place = positions[key];
  if (!place) return;
  // Only a layout makes the browser ask for the fonts that the rest of the page uses.
  root.getBoundingClientRect();
  await Promise.race([document.fonts.ready, new Promise((resolve) => setTimeout(resolve, FONT_WAIT_MS))]);
  if (Math.abs(scrollY - place) < MAX_DRIFT_PX) scrollTo(0, place);
}
