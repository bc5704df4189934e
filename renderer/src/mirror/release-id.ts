import { shortHash } from "@labsite/shared/build/short-hash";

/** The id that belongs to a release's record: the hash of all but its `id` and `publishedAt`. */
export function releaseId(record: object): string {
  return shortHash(JSON.stringify({ ...record, id: undefined, publishedAt: undefined }));
}
