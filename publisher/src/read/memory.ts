import { shortHash } from "@labsite/shared/build/short-hash";
import type { Fault } from "../faults/fault";
import type { Cache } from "../release/cache";
import type { WrittenLink } from "./written-link";

/** A name that some work looked up, and what it found: nothing, or a file with its stamp and, if it was read, its hash. */
export type Seen = [
  name: string,
  exactCase: boolean,
  file?: string,
  stamp?: string,
  size?: number,
  hash?: string,
];

/** The result of some reading, with all that it depended on and all that it reported. It is plain JSON. */
export interface Recording {
  /** As `v8.serialize` writes it, in base64, so that each replay gets a copy of its own. */
  value: string;
  seen: Seen[];
  downloads: Seen[];
  faults: Fault[];
  links: WrittenLink[];
  taken: string[];
  files: string[];
  /** The keys of the recordings made inside this one. */
  inner: string[];
}

export interface Memory {
  /** By key, from the section's last publish and from this one. */
  recordings: Map<string, Recording>;
  /** The keys that this publish has needed; the rest are forgotten. */
  used: Set<string>;
  hasFile: (name: string) => boolean;
  /** Set inside a recording. */
  nested?: boolean;
}

interface Saved {
  files: string[];
  setting: string;
  recordings: [string, Recording][];
}

/** `setting` is what every reading depends on, such as the languages: when it changes, all is forgotten. */
export function openMemory(cache: Cache, section: string, setting: unknown): Memory & { save: () => void } {
  const key = `readings-${section}`;
  const hash = shortHash(JSON.stringify(setting));
  const saved = cache.get<Saved>(key);
  const recordings = new Map(saved?.setting === hash ? saved.recordings : []);
  const used = new Set<string>();
  return {
    recordings,
    used,
    hasFile: (name) => cache.has(name),
    save: () =>
      cache.hold<Saved>(key, {
        files: [],
        setting: hash,
        recordings: [...recordings].filter(([name]) => used.has(name)),
      }),
  };
}
