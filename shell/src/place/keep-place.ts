import type { DataRouter, Location } from "react-router-dom";
import { anchorOf, showAnchor } from "./anchor";
import { hasActedEarly } from "./early-events";
import { elementNamed } from "./element-names";
import { focus, isFocusInUse } from "./focus";
import type { HistoryStore } from "./history-store";
import { readPlace, showPlace } from "./place";
import { untilVisitorActs } from "./until-visitor-acts";

/**
 * Saves the visitor's place as they leave a history entry. Returns the function to call once a location
 * has rendered: it goes to that entry's saved place, or else to the URL's anchor, or else to the top.
 */
export function keepPlace(
  router: DataRouter,
  store: HistoryStore,
  { isPrivate }: { isPrivate: boolean },
): (location: Location) => void {
  let shown: Location | undefined;
  let arriving: AbortController | undefined;

  function save(): void {
    if (!shown || isPrivate) return;
    const entry = store.entry(shown.key);
    // A page that the visitor has not touched since their return may be only half restored.
    if (!entry.place || !arriving || arriving.signal.aborted) entry.place = readPlace();
    store.persist(shown.key);
  }

  // The router tells of a new location before React renders it, so the old page is still there.
  router.subscribe(({ location, historyAction }) => {
    if (location.key !== shown?.key && String(historyAction) !== "REPLACE") save();
  });
  // A browser may discard a hidden tab with no further event.
  document.addEventListener("visibilitychange", () => document.hidden && save());

  if (!isPrivate) {
    const takeOver = (): void => void (history.scrollRestoration = "manual");
    takeOver();
    addEventListener("pageshow", takeOver);
    addEventListener("pagehide", () => {
      save();
      // After a reload, the browser's own estimate serves until the scripts arrive.
      history.scrollRestoration = "auto";
    });
  }

  return (location) => {
    const from = shown;
    shown = location;
    arriving?.abort();
    arriving = undefined;
    if (!from && hasActedEarly()) return;

    const { place } = store.entry(location.key);
    if (from && !place && !anchorOf(location.hash) && !router.state.preventScrollReset) scrollTo(0, 0);
    let focused: HTMLElement | undefined;

    arriving = untilVisitorActs(() => {
      const anchor = place ? null : anchorOf(location.hash);
      if (place) showPlace(place);
      if (anchor) showAnchor(anchor);

      // A page load leaves the focus to the browser. A filter keeps it, unless its own link has gone.
      const movesFocus = from && (from.pathname !== location.pathname || !isFocusInUse());
      const targets = [
        elementNamed(place?.focus),
        from && anchor,
        movesFocus && document.querySelector("main"),
      ];
      focused =
        targets.find((each): each is HTMLElement => !!each && (each === focused || focus(each))) ?? focused;
    });
  };
}
