/**
 * Keeps what is typed until `loading` settles, while there is no field for it yet. Gives null if the
 * visitor has given up before that.
 */
export function catchTyping(loading: Promise<unknown>): Promise<string | null> {
  const listening = new AbortController();
  const { signal } = listening;
  let typed = "";

  return new Promise((resolve) => {
    function finish(text: string | null): void {
      listening.abort();
      resolve(text);
    }

    function onKeyDown(event: KeyboardEvent): void {
      if (event.key === "Escape" || event.key === "Tab") finish(null);
      const isShortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
      if (isShortcut || (event.key.length > 1 && event.key !== "Backspace")) return;
      event.preventDefault();
      typed = event.key === "Backspace" ? typed.slice(0, -1) : typed + event.key;
    }

    document.addEventListener("keydown", onKeyDown, { signal });
    document.addEventListener("pointerdown", () => finish(null), { signal });
    addEventListener("popstate", () => finish(null), { signal });
    void Promise.allSettled([loading]).then(() => finish(typed));
  });
}
