/** The events by which a visitor takes over. Scrolling by other means is noticed by its result. */
export const ACTS = ["wheel", "touchmove", "click", "keydown", "input"];

/** The keys for Back, Forward and Reload leave the page, and do nothing in it. */
export function isAct(event: Event): boolean {
  const { altKey, ctrlKey, metaKey, key } = event as KeyboardEvent;
  const leaves = altKey || ctrlKey || metaKey ? /^(Alt|Control|Meta|Arrow(Left|Right)|[r[\]])$/i : /^F5$/;
  return !leaves.test(key);
}

/**
 * Runs `adjust` at once, and again before each frame in which the page has changed, as late data, styles
 * and fonts make it do. That goes on until the visitor acts, or the returned controller is aborted.
 */
export function untilVisitorActs(adjust: () => void): AbortController {
  const running = new AbortController();
  const { signal } = running;
  const root = document.documentElement;
  let adjusted = { y: 0, height: 0 };
  let frame = 0;

  function run(): void {
    adjust();
    adjusted = { y: scrollY, height: root.scrollHeight };
  }

  const resizes = new ResizeObserver(run);
  const mutations = new MutationObserver(() => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(run);
  });
  resizes.observe(document.body);
  mutations.observe(document.body, { childList: true, subtree: true });
  signal.onabort = () => {
    resizes.disconnect();
    mutations.disconnect();
    cancelAnimationFrame(frame);
  };

  const options = { signal, capture: true, passive: true };
  for (const type of ACTS) addEventListener(type, (event) => isAct(event) && running.abort(), options);
  // When the page's height changes, the browser scrolls by itself.
  addEventListener(
    "scroll",
    () => scrollY !== adjusted.y && root.scrollHeight === adjusted.height && running.abort(),
    options,
  );

  run();
  return running;
}
