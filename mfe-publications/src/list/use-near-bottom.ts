import { useEffect, useEffectEvent } from "react";

const NEAR_PX = 200;

/** Calls back whenever the visitor scrolls near the page's bottom, unless to work in the footer. */
export function useNearBottom(onNear: () => void): void {
  const check = useEffectEvent(() => {
    const distance = document.documentElement.scrollHeight - window.innerHeight - window.scrollY;
    if (distance <= NEAR_PX && !document.activeElement?.closest("footer")) onNear();
  });

  useEffect(() => {
    const onScroll = (): void => check();
    window.addEventListener("scroll", onScroll, { passive: true });
    // Turn off scroll anchoring: it would keep the viewport at the bottom and load every page.
    document.body.style.overflowAnchor = "none";
    return () => {
      window.removeEventListener("scroll", onScroll);
      document.body.style.overflowAnchor = "";
    };
  }, []);
}
