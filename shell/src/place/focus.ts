/** False for an element that cannot take the focus, such as a link in a closed menu. */
export function focus(element: HTMLElement): boolean {
  if (element.tabIndex < 0 && !element.hasAttribute("tabindex")) {
    element.tabIndex = -1;
    element.dataset.arrival = "";
  }
  element.focus({ preventScroll: true });
  return document.activeElement === element;
}

export function isFocusInUse(): boolean {
  const focused = document.activeElement;
  if (!focused || focused === document.body) return false;
  if (focused.matches("input, select, textarea")) return true;
  const { top, bottom } = focused.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}
