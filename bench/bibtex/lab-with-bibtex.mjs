import { cp, readdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";

const SAMPLE = path.resolve(import.meta.dirname, "../../content");
export const SAMPLE_BIBTEX = path.join(SAMPLE, "publications");

const KEY = /(@(?!string|comment|preamble)\w+\s*[{(]\s*|\bcrossref\s*=\s*[{"]\s*)(?=[^\s,])/gi;

const TITLE = /\btitle\s*=\s*[{"]|\bchapter\s*=\s*[{"](?!\d)/gi;
const DOI = /\b10\.\d{4,9}\//g;
const ARXIV_DIGIT = /(?<=(?:arxiv\}?[:.]|abs\/|eprint\s*=\s*[{"])\d{4}\.)\d/gi;

/** With keys, titles and identifiers of its own, so that no paper is merged with its original. */
const copyOf = (text, copy) =>
  text
    .replace(KEY, `$1c${copy}-`)
    .replace(TITLE, `$&Copy ${copy}: `)
    .replace(DOI, `$&c${copy}.`)
    .replace(ARXIV_DIGIT, (digit) => (Number(digit) + copy) % 10);

/** Makes the sample lab with another folder's BibTeX. */
export async function labWithBibtex(content, bibtex, copies) {
  const isBibtex = (name) => /\.bib$/i.test(name);
  const names = (await readdir(bibtex)).filter(isBibtex);
  if (names.length === 0) throw new Error(`There is no .bib file in ${bibtex}.`);

  await cp(SAMPLE, content, { recursive: true, filter: (file) => !isBibtex(file) });
  for (const name of names) {
    const text = await readFile(path.join(bibtex, name), "utf8");
    for (let copy = 0; copy < copies; copy++)
      await writeFile(
        path.join(content, "publications", `${copy}-${name}`),
        copy ? copyOf(text, copy) : text,
      );
  }
  return content;
}
