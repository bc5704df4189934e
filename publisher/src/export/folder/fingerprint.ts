import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { shortHash } from "@labsite/shared/build/short-hash";

const SAMPLE_BYTES = 2 ** 20;

/**
 * Tells a file that the export wrote from one that was put in its place. It reads only the first
 * megabyte, so a dataset costs no more than a photo, and no time, which copying the folder would change.
 */
export function fingerprintOf(file: string): string {
  const descriptor = openSync(file, "r");
  try {
    const { size } = fstatSync(descriptor);
    const sample = Buffer.alloc(Math.min(size, SAMPLE_BYTES));
    readSync(descriptor, sample);
    return `${size}-${shortHash(sample)}`;
  } finally {
    closeSync(descriptor);
  }
}
