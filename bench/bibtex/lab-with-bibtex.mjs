import { cp, readdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";

const SAMPLE = path.resolve(import.meta.dirname, "../../content");
export const SAMPLE_BIBTEX = path.join(SAMPLE, "publications");

const KEY = /(@(?!string|comment|preamble)\w+\s*[{(]\s*|\bcrossref\s*=\s*[{"]\s*)(?=[^\s,])/gi;

/** Makes the sample lab with another folder's BibTeX. Each further copy has keys of its own. */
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
        copy ? text.replace(KEY, `$1c${copy}-`) : text,
      );
  }
  return content;
}
