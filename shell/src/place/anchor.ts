export function anchorOf(hash: string): HTMLElement | null {
  // Unlike `decodeURIComponent`, this takes a stray `%`.
  const id = new URLSearchParams(`id=${hash.slice(1).replace(/[+&]/g, encodeURIComponent)}`).get("id");
  return document.getElementById(id ?? "");
}

/** Scrolls to an anchor, having opened each `<details>` that it is or is in. */
export function showAnchor(anchor: HTMLElement): void {
  for (let each: HTMLElement | null = anchor; each; each = each.parentElement) {
    if (each instanceof HTMLDetailsElement) each.open = true;
  }
  anchor.scrollIntoView();
}
