import { useHydrated } from "labsite/section";
import { useEffect, type RefObject } from "react";
import { readSubmission, type Submission } from "./submission";

const KEY = "bonus-fields";
/** If the other page never loaded, whoever opens the form next on this computer gets nothing. */
const LIFE_MS = 60_000;

type Kept = Submission & { at: number };

function keep(form: HTMLFormElement): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ ...readSubmission(new FormData(form)), at: Date.now() }));
  } catch {
    // Storage is blocked, so the student types them again.
  }
}

function take(): Kept | null {
  try {
    const kept = JSON.parse(sessionStorage.getItem(KEY) ?? "null") as Kept | null;
    sessionStorage.removeItem(KEY);
    return kept && Date.now() - kept.at < LIFE_MS ? kept : null;
  } catch {
    return null;
  }
}

/**
 * Carries the fields over the language switch, which loads a new document. A student's code must not
 * be in a URL, so it waits in the tab's session storage, from one page's end to the other's start.
 */
export function useKeptFields(formRef: RefObject<HTMLFormElement | null>): void {
  // Only then does an exported page know its query, and with it the token's field.
  const hydrated = useHydrated();
  useEffect(() => {
    const form = formRef.current;
    if (!form || !hydrated) return;
    const kept = take();
    for (const name of ["neptun", "token"] as const) {
      const field = form.elements.namedItem(name) as HTMLInputElement;
      if (kept && field.value === field.defaultValue) field.value = kept[name];
    }

    let switching = false;
    const onClick = ({ target, ctrlKey, metaKey, shiftKey }: MouseEvent): void => {
      switching = !(ctrlKey || metaKey || shiftKey) && (target as Element).closest("a[hreflang]") !== null;
    };
    const onLeave = (): void => {
      if (switching) keep(form);
      switching = false;
    };
    addEventListener("click", onClick);
    addEventListener("pagehide", onLeave);
    return () => {
      removeEventListener("click", onClick);
      removeEventListener("pagehide", onLeave);
    };
  }, [formRef, hydrated]);
}
