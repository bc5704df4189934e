import { foldText } from "labsite/content";

const MAX_WORDS = 6;

/** Gives a function that makes an anchor of a title's first words, and numbers it from its second use. */
export function projectAnchors(): (title: string) => string {
  const made: string[] = [];
  return (title) => {
    const words = foldText(title).match(/[a-z\d]+/g) ?? [];
    const anchor = ["project", ...words.slice(0, MAX_WORDS)].join("-");
    made.push(anchor);
    const use = made.filter((each) => each === anchor).length;
    return use === 1 ? anchor : `${anchor}_${use}`;
  };
}
