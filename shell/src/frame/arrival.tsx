import { useEffect, useRef, type ReactNode } from "react";
import { useLocation } from "react-router-dom";

function focus(element: HTMLElement): void {
  if (element.tabIndex < 0 && !element.hasAttribute("tabindex")) {
    element.tabIndex = -1;
    element.dataset.arrival = "";
  }
  element.focus({ preventScroll: true });
}

function isFocusInUse(): boolean {
  const focused = document.activeElement;
  if (!focused || focused === document.body) return false;
  if (focused.matches("input, select, textarea")) return true;
  const { top, bottom } = focused.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

function anchorOf(hash: string): HTMLElement | null {
  // Unlike `decodeURIComponent`, this takes a stray `%`.
  const id = new URLSearchParams(`id=${hash.slice(1).replace(/[+&]/g, encodeURIComponent)}`).get("id");
  return document.getElementById(id ?? "");
}

/** Goes to an anchor that is still loading, once it is there. Returns the function that gives up. */
function awaitAnchor(hash: string): () => void {
  const observer = new MutationObserver(() => {
    const anchor = anchorOf(hash);
    if (!anchor) return;
    observer.disconnect();
    anchor.scrollIntoView();
    focus(anchor);
  });
  observer.observe(document.body, { childList: true, subtree: true });
  return () => observer.disconnect();
}

/** Does for a navigation in the browser what a page load would: moves the focus, and reads the title out. */
export function Arrival(): ReactNode {
  const location = useLocation();
  const previous = useRef(location);
  const announcer = useRef<HTMLParagraphElement>(null);

  useEffect(() => {
    const from = previous.current;
    previous.current = location;
    const newPage = from.pathname !== location.pathname;
    // A filter changes only the query, and keeps the focus unless its own link has gone.
    if (from === location || (!newPage && !location.hash && isFocusInUse())) return;

    if (newPage && announcer.current) announcer.current.textContent = document.title;
    const anchor = anchorOf(location.hash);
    const target = anchor ?? document.querySelector("main");
    if (target) focus(target);
    return location.hash && !anchor ? awaitAnchor(location.hash) : undefined;
  }, [location]);

  return <p ref={announcer} className="visually-hidden" aria-live="polite" />;
}
