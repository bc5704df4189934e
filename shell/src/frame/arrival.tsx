import { createContext, use, useLayoutEffect, useRef, type ReactNode } from "react";
import { useLocation, type Location } from "react-router-dom";

/** In the browser, the function that sets the scroll position and the focus for a location. */
export const ArrivalContext = createContext<((location: Location) => void) | null>(null);

/** Does for a navigation in the browser what a page load would: scrolls, moves the focus, and reads the title out. */
export function Arrival(): ReactNode {
  const location = useLocation();
  const arrive = use(ArrivalContext);
  const previous = useRef<Location>(null);
  const announcer = useRef<HTMLParagraphElement>(null);

  useLayoutEffect(() => {
    const from = previous.current;
    if (from === location) return;
    previous.current = location;
    arrive?.(location);
    const isNewPage = from && from.pathname !== location.pathname;
    if (isNewPage && announcer.current) announcer.current.textContent = document.title;
  }, [arrive, location]);

  return <p ref={announcer} className="visually-hidden" aria-live="polite" />;
}
