import type { MouseEvent } from "react";

/** Does something in a link's place, but leaves a click for a new tab to the browser. */
export function onPlainClick(action: () => unknown): (event: MouseEvent) => void {
  return (event) => {
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    action();
  };
}
