import type { Phrase } from "labsite/section";

export const TEXT_PARAMETER = "q";

/** What narrows a list: one choice out of some, and typed text. An empty one lets everything through. */
export interface Filter {
  /** The query parameter that holds the choice. */
  parameter: string;
  choice: string;
  text: string;
}

export interface Choice {
  id: string;
  label: Phrase;
}

export function readFilter(parameter: string, query: URLSearchParams): Filter {
  return { parameter, choice: query.get(parameter) ?? "", text: query.get(TEXT_PARAMETER) ?? "" };
}

export function filteredPath(path: string, { parameter, choice, text }: Filter): string {
  const given = Object.entries({ [parameter]: choice, [TEXT_PARAMETER]: text }).filter(([, value]) => value);
  return given.length > 0 ? `${path}?${new URLSearchParams(given).toString()}` : path;
}

/** Each id once, in the order of first use. */
export function distinctChoices(choices: Choice[]): Choice[] {
  return [...new Map(choices.map((choice) => [choice.id, choice])).values()];
}
