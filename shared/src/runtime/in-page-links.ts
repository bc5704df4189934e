import type { NavigateOptions } from "react-router-dom";

export interface LinkTargets {
  /** The router's path for a URL that it can show, or null when the browser must load it. */
  routerPath: (url: URL) => string | null;
  navigate: (path: string, options: NavigateOptions) => void;
  prefetch: (path: string) => void;
}

/**
 * Links are plain `<a>` elements, in components and in content HTML alike. One listener gives all
 * of them in-browser navigation and prefetching. Returns the function that removes it.
 */
export function watchLinks({ routerPath, navigate, prefetch }: LinkTargets): () => void {
  const linkOf = (event: Event): { anchor: HTMLAnchorElement; path: string } | null => {
    const anchor = event.target instanceof Element ? event.target.closest("a[href]") : null;
    if (!(anchor instanceof HTMLAnchorElement) || anchor.target || anchor.hasAttribute("download"))
      return null;
    const path = anchor.origin === location.origin ? routerPath(new URL(anchor.href)) : null;
    return path === null ? null : { anchor, path };
  };

  const onClick = (event: MouseEvent): void => {
    const modified = event.button !== 0 || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    const link = event.defaultPrevented || modified ? null : linkOf(event);
    if (!link) return;
    event.preventDefault();
    navigate(link.path, {
      preventScrollReset: "keepScroll" in link.anchor.dataset,
      replace: link.anchor.href === location.href,
    });
  };

  const onIntent = (event: Event): void => {
    const link = linkOf(event);
    if (link) prefetch(link.path);
  };

  const listeners = Object.entries({
    click: onClick as EventListener,
    mouseover: onIntent,
    focusin: onIntent,
  });
  for (const [type, listener] of listeners) document.addEventListener(type, listener);
  return () => listeners.forEach(([type, listener]) => document.removeEventListener(type, listener));
}
