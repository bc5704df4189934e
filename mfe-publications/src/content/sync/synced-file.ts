import { existsSync } from "node:fs";
import path from "node:path";
import type { ActionContext, Report } from "labsite/content";
import type { Entry } from "../bibtex/entry";
import { readEntries } from "../bibtex/read-entries";
import { MAX_FILE_BYTES } from "../read-bib-files";
import { formatEntry, type NewEntry } from "./writing/to-entry";

const SYNCED_FILE = "orcid.bib";

/** By this line the command knows its own file, so it must never change. */
const FIRST_LINE = "% Written by labsite papers sync, which replaces this file.";
const HEADER = `${FIRST_LINE}\n% To correct or hide a paper, use papers.yaml.\n`;

export interface SyncedFile {
  file: string;
  entries: Entry[];
  /** Leaves the file alone if nothing in it would change. */
  replace: (entries: NewEntry[]) => Promise<void>;
}

export async function openSyncedFile({ folder, read, write, refusal }: ActionContext): Promise<SyncedFile> {
  const file = path.join(folder, SYNCED_FILE);
  const saved = existsSync(file) ? await read(file, { maxBytes: MAX_FILE_BYTES }) : HEADER;
  const text = saved.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
  if (!text.startsWith(FIRST_LINE))
    throw refusal(
      `${file} was not written by this command, so it is left as it is.`,
      "Give it another name, such as from-orcid.bib, and sync again.",
    );

  const refuse: Report["error"] = ({ line }, cause) => {
    throw refusal(
      `${file}:${line} is damaged. ${cause}`,
      "Restore the file from git or a backup. Deleting it also works, but some papers may then get new addresses.",
    );
  };
  return {
    file,
    entries: readEntries([{ text, file }], { error: refuse, loss: refuse, warning: () => undefined }),
    async replace(entries) {
      const sorted = entries.toSorted((a, b) => (a.key < b.key ? -1 : 1));
      const next = [HEADER, ...sorted.map(formatEntry)].join("\n");
      if (next !== text) await write(file, next);
    },
  };
}
