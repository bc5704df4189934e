import { UserError } from "@labsite/renderer";
import type { Settings } from "@labsite/shell";
import { hasErrors } from "../faults/fault";
import { formatFaults } from "../faults/format-faults";
import { readSiteFile } from "./read-site-file";

/** For a command that needs the settings alone. Throws when `site.yaml` is missing or faulty. */
export function readSiteSettings(contentFolder: string): Settings {
  const { settings, faults } = readSiteFile(contentFolder);
  if (!hasErrors(faults)) return settings;
  throw new UserError(formatFaults(faults, { contentFolder }).join("\n"), "Mend site.yaml, then try again.");
}
