import path from "node:path";
import { RECORD_KINDS, type Site } from "@labsite/api";
import { mirrorIn, readRecords, readSiteSettings } from "@labsite/publisher";
import { loadShippedBuilds } from "../commands/load-shipped-builds";
import type { FolderOptions } from "../commands/options";
import { tell } from "./messages";

/** Without them, the default semesters and student id would be used in silence. */
const SETUP_FILE = /\/(education|bonus)\.ya?ml$/;

export async function readSite({ content, data }: FolderOptions): Promise<Site> {
  const settings = readSiteSettings(content);
  const { records, faults, errors } = await readRecords({
    kinds: RECORD_KINDS,
    builds: loadShippedBuilds(),
    contentFolder: path.resolve(content),
    mirror: mirrorIn(data),
  });
  for (const { cause } of faults)
    tell(`Warning: ${cause}. Any courses and forms that it has are unknown here.`);
  for (const { place, cause } of errors.filter(({ place }) => SETUP_FILE.test(place.file)))
    tell(`Warning: ${place.file}:${place.line}: ${cause}. Until that is mended, the file is left out here.`);
  return { settings, records: (kind) => records[kind] ?? {} };
}
