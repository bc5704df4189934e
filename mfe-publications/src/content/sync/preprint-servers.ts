const ARXIV_DOI = "10.48550/arxiv.";

/** Each server's DOIs. bioRxiv and medRxiv share theirs, and 10.1101 also has journals, which start with letters. */
const SERVERS: [name: string | undefined, dois: RegExp][] = [
  ["arXiv", /^10\.48550\//],
  [undefined, /^10\.(1101|64898)\/\d/],
  ["ChemRxiv", /^10\.26434\//],
  ["TechRxiv", /^10\.36227\//],
  ["Research Square", /^10\.21203\//],
  ["Preprints.org", /^10\.20944\//],
  ["SSRN", /^10\.2139\/ssrn/],
  ["OSF Preprints", /^10\.312\d\d\/osf\.io\//],
  ["PeerJ Preprints", /^10\.7287\/peerj\.preprints/],
  ["Nature Precedings", /^10\.1038\/npre\./],
];

/** Publishers that give each version of a work the work's DOI, plus a number. */
const VERSIONED = /figshare|^10\.(12688|20944|21203|22541|26434|312\d\d|36227)\//;

export const isPreprintDoi = (doi: string): boolean => SERVERS.some(([, dois]) => dois.test(doi));

export const serverOf = (doi: string): string | undefined => SERVERS.find(([, dois]) => dois.test(doi))?.[0];

export const isPreprintServer = (venue: string): boolean =>
  /^corr\b|rxiv\b|\bpreprints?\b|^ssrn\b/i.test(venue);

export const arxivDoi = (id: string): string => ARXIV_DOI + id.toLowerCase();

export const arxivIdOf = (doi = ""): string | undefined =>
  doi.startsWith(ARXIV_DOI) ? doi.slice(ARXIV_DOI.length) : undefined;

/** The DOI that all versions share, and this one's number. The DOI of the work as a whole outranks them all. */
export function versionOf(doi: string): { base: string; version: number } {
  const suffix = VERSIONED.test(doi) ? /[./_-]v(\d+)$/.exec(doi) : null;
  return suffix
    ? { base: doi.slice(0, suffix.index), version: Number(suffix[1]) }
    : { base: doi, version: Number.MAX_SAFE_INTEGER };
}
