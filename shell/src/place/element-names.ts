const NAMED_CHARACTERS = 100;

const hash = (text: string): number =>
  [...text].reduce((sum, character) => (sum * 31 + character.charCodeAt(0)) | 0, 0);

/**
 * The page's elements of one tag, each under a name that finds it again in a later render: the tag, a
 * hash of how its text starts, and how many like it come before. Other content may come or go meanwhile.
 */
export function elementsByName<Found extends HTMLElement>(tag: string): Map<string, Found> {
  const counts = new Map<number, number>();
  return new Map(
    Array.from(document.getElementsByTagName(tag) as HTMLCollectionOf<Found>, (element) => {
      const text = hash(element.textContent.slice(0, NAMED_CHARACTERS));
      const count = counts.get(text) ?? 0;
      counts.set(text, count + 1);
      return [`${tag} ${text} ${count}`, element];
    }),
  );
}

export function nameOf(element: Element): string | undefined {
  return [...elementsByName(element.localName)].find(([, each]) => each === element)?.[0];
}

export function elementNamed(name = ""): HTMLElement | undefined {
  return elementsByName(name.split(" ")[0] ?? "").get(name);
}
