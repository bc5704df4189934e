import { elementNamed, elementsByName, nameOf } from "./element-names";

/** How the visitor left a page. Elements go by the names of `element-names.ts`. */
export interface Place {
  /** The first block of text in view, and its distance from the window's top. */
  landmark?: { name?: string; top: number };
  /** For as long as the landmark is missing. */
  scrollY: number;
  /** Whether each `<details>` was open. */
  panels: Record<string, boolean>;
  focus?: string;
}

const topOf = (element: Element): number => element.getBoundingClientRect().top;

// Safari 16 has no `checkVisibility`, but there the content of a closed `<details>` has no boxes.
const isShown = (element: Element): boolean =>
  element.checkVisibility?.() ?? element.getClientRects().length > 0;

function movesWithPage(element: Element | null): boolean {
  if (!element) return true;
  return !/sticky|fixed/.test(getComputedStyle(element).position) && movesWithPage(element.parentElement);
}

export function readPlace(): Place {
  const blocks = scrollY > 0 ? document.querySelectorAll("h1, h2, h3, h4, p, li, tr, dt, pre") : [];
  const landmark = [...blocks].find((block) => topOf(block) >= 0 && isShown(block) && movesWithPage(block));
  const panels = [...elementsByName<HTMLDetailsElement>("details")];
  const { activeElement, body } = document;
  return {
    landmark: landmark && { name: nameOf(landmark), top: topOf(landmark) },
    scrollY,
    panels: Object.fromEntries(panels.map(([name, { open }]) => [name, open])),
    focus: activeElement && activeElement !== body ? nameOf(activeElement) : undefined,
  };
}

/** Restores the panels and the scroll position, as far as the page has loaded. */
export function showPlace(place: Place): void {
  for (const [name, panel] of elementsByName<HTMLDetailsElement>("details")) {
    panel.open = place.panels[name] ?? panel.open;
  }
  const { name, top = 0 } = place.landmark ?? {};
  const landmark = elementNamed(name);
  scrollTo(0, landmark ? Math.round(scrollY + topOf(landmark) - top) : place.scrollY);
}
