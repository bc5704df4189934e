export const MONTHS =
  "January February March April May June July August September October November December".split(" ");

/** 1 to 12, from a number or an English name, whole or cut short. A range gives its first month. */
export function readMonth(text: string): number | undefined {
  const word = /[a-z]{3,}/i.exec(text)?.[0].toLowerCase();
  const month = word ? MONTHS.findIndex((name) => name.toLowerCase().startsWith(word)) + 1 : parseInt(text);
  return month >= 1 && month <= 12 ? month : undefined;
}
