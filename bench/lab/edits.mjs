import { randomUUID } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { courseId, memberName, pagePath, paperKey } from "./generate-lab.mjs";

/** For each kind of content: the file, the text after which a word goes, and the page that then shows it. */
export const EDITS = {
  page: { file: `research/pages/${pagePath(0)}.en.md`, after: "\n## ", url: `/en/${pagePath(0)}` },
  member: {
    file: `people/members/${memberName(0)}.yaml`,
    after: "  en: ",
    url: `/en/member/${memberName(0)}`,
  },
  course: {
    file: `education/courses/${courseId(0)}.yaml`,
    after: "  en: ",
    url: `/en/education/${courseId(0)}`,
  },
  bib: {
    file: "publications/generated-0.bib",
    after: "title = {",
    url: `/en/publications/paper/${paperKey(0)}`,
  },
};

/** Saves the file with a word that no page has had, in place of the last such word. Gives the word. */
export function save(content, { file, after }) {
  const word = `Saved${randomUUID().slice(0, 8)}`;
  const text = readFileSync(path.join(content, file), "utf8").replace(/Saved\w{8} /, "");
  if (!text.includes(after)) throw new Error(`${file} has no "${after}".`);
  writeFileSync(path.join(content, file), text.replace(after, `${after}${word} `));
  return word;
}
