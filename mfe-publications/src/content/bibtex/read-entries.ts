import type { Report } from "labsite/content";
import { reportBroken, type Entry } from "./entry";
import { createExpander } from "./macros";
import { mendExport } from "./mend-export";
import { preambleCommands } from "./preamble-commands";
import { scanFile, type Block } from "./scan-file";

/** The entries of all files as one library, with their macros written out. */
export function readEntries(files: { text: string; file: string }[], report: Report): Entry[] {
  const blocks = files.flatMap(scanFile);
  const expand = createExpander(blocks);

  const resolve = (block: Block, writeOut: (latex: string) => string): Entry[] => {
    const { type, key, place } = block;
    const onUndefined = (macro: string): void =>
      report.warning(
        place,
        `"${key || type}" uses the macro "${macro}", which is not defined.`,
        `Add @string{${macro} = "…"} to any .bib file, or put the text in braces.`,
      );
    try {
      if (block.fault) throw block.fault;
      if (type === "string") return [];
      const fields = new Map<string, string>();
      for (const [name, pieces] of block.fields) {
        const value = writeOut(expand(pieces, place, onUndefined))
          .replace(/\s{2,}|[^\S ]/g, " ")
          .trim();
        const earlier = fields.get(name);
        if (value && !earlier) fields.set(name, value);
        else if (value && name === "keywords") fields.set(name, `${earlier}, ${value}`);
      }
      const entry = { type, key, place, fields };
      return [type === "preamble" ? entry : mendExport(entry, report)];
    } catch (error) {
      reportBroken(report, block, error);
      return [];
    }
  };

  const preamble = blocks
    .flatMap((block) => (block.type === "preamble" ? resolve(block, (latex) => latex) : []))
    .map(({ fields }) => fields.get("preamble"));
  const writeOut = preambleCommands(preamble.join(" "));
  return blocks.flatMap((block) => (block.type === "preamble" ? [] : resolve(block, writeOut)));
}
