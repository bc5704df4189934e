import path from "node:path";
import { RECORD_KINDS, type Site } from "@labsite/api";
import { mirrorIn, readRecords, readSiteSettings } from "@labsite/publisher";
import { loadShippedBuilds } from "../commands/load-shipped-builds";
import type { FolderOptions } from "../commands/options";
import { tell } from "./messages";

export async function readSite({ content, data }: FolderOptions): Promise<Site> {
  const settings = readSiteSettings(content);
  const { records, faults } = await readRecords({
    kinds: RECORD_KINDS,
    builds: loadShippedBuilds(),
    contentFolder: path.resolve(content),
    mirror: mirrorIn(data),
  });
  for (const { cause } of faults)
    tell(`Warning: ${cause}. Any courses and forms that it has are unknown here.`);
  return { settings, records: (kind) => records[kind] ?? {} };
}
