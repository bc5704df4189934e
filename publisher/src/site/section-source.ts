import { existsSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";

/** The folder that holds a section's `section.json`, or "off". */
export type SectionSource = URL | "off";

/** Any word could be a folder's name, but these are a misspelt "off" unless the folder exists. */
const MEANT_AS_OFF = /^([o0]+f+|fof|ff|fals|none|disabled?|hidden|ki)$/i;

/** Reads "off", a URL, or a folder relative to `base`. Null when it is none of them. */
export function readSectionSource(text: string, base: string): SectionSource | null {
  if (/^(off|no|false|nem)$/i.test(text)) return "off";
  if (MEANT_AS_OFF.test(text) && !existsSync(path.resolve(base, text))) return null;
  const isUrl = /^[a-z]{2,}:/i.test(text);
  if (!text || (isUrl && !(/^(https?|file):\/\//i.test(text) && URL.canParse(text)))) return null;
  const url = isUrl ? new URL(text) : pathToFileURL(path.resolve(base, text));
  url.pathname = url.pathname.replace(/\/section\.json$/, "").replace(/\/*$/, "/");
  return url;
}
