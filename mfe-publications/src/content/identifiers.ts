import { dropMarkup } from "./bibtex/drop-markup";
import { verbatim } from "./bibtex/latex-to-text";

const DOI = /(?<![\d.])10\.\d{4,9}(?:\.\d+)*\/\S+/;
const ARXIV_ID = String.raw`(\d\d(?:0[1-9]|1[0-2])\.\d{4,5}|[a-z-]+(?:\.[a-z]{2})?\/\d{7})(?:v\d+)?(?!\d)`;
const NAMED_ARXIV_ID = new RegExp(
  String.raw`(?:arxiv\.org\/(?:abs|pdf|html)\/|\barxiv(?: preprint)?[:. ] ?|^abs\/)${ARXIV_ID}`,
  "i",
);
const BARE_ARXIV_ID = new RegExp(String.raw`^${ARXIV_ID}\.?(?: ?\[[\w.-]+\])?$`, "i");

/** Some exporters encode a URL twice. */
function decoded(text: string): string {
  try {
    return decodeURIComponent(text.replace(/%25(?=[\da-f]{2})/gi, "%"));
  } catch {
    return text;
  }
}

/** Without the punctuation of the sentence around it. A DOI may hold brackets of its own. */
function trimmed(doi: string): string {
  const bare = doi.replace(/[.,;"'”’]{1,3}$/, "");
  const opener = { ")": "(", "]": "[", ">": "<" }[bare.slice(-1)];
  const isUnpaired = opener && bare.split(opener).length < bare.split(bare.slice(-1)).length;
  return isUnpaired ? bare.slice(0, -1).replace(/\.$/, "") : bare;
}

/** A URL may go on after its DOI: with a query or, on a publisher's site, with a view such as `/full`. */
function withoutUrlEnding(text: string): string {
  const [, host, rest] = /^https?:\/\/([^/\s]+)(?=\/)\S*?[/=](10\.\d{4}\S+)/i.exec(text) ?? [];
  if (!host || !rest || /\bdoi\.org$/i.test(host)) return text.replace(/(doi\.org\/[^?#\s]+)[?#]\S+/i, "$1");
  const doi = rest.replace(/[?#&].*/, "").replace(/(?:[/.](?:full|abstract|meta|e?pdf|html)){0,2}\/?$/i, "");
  return /(?:bio|med)rxiv\.org$/i.test(host) ? doi.replace(/v\d+(?:\..*)?$/, "") : doi;
}

/** The DOI in a text: bare, after `doi:` or in a URL, escaped or not. Its letter case is kept, but means nothing. */
export function readDoi(text = ""): string | undefined {
  if (!text.includes("10.")) return undefined;
  const unescaped = verbatim(text.replace(/\\textless\b ?/g, "<").replace(/\\textgreater\b ?/g, ">"));
  const doi = DOI.exec(decoded(withoutUrlEnding(dropMarkup(unescaped))))?.[0];
  return doi && DOI.exec(trimmed(doi))?.[0];
}

/** The arXiv id in a text, with no version: bare, after `arXiv:`, in a URL or in arXiv's own DOI. */
export function readArxivId(text = ""): string | undefined {
  const id = (NAMED_ARXIV_ID.exec(text) ?? BARE_ARXIV_ID.exec(text.trim()))?.[1];
  // The subject class in "math.GT/0309136" is no part of the id.
  return id?.toLowerCase().replace(/\.[a-z]{2}\//, "/");
}

/** A DOI or an arXiv id in any spelling. A DOI of arXiv's gives both. Null when the text has neither. */
export function readIdentifier(text: string): { doi?: string; arxiv?: string } | null {
  const doi = readDoi(text);
  const arxiv = readArxivId(doi ?? text);
  return doi || arxiv ? { doi, arxiv } : null;
}

/** Texts that are equal for two papers with the same identifier. */
export function identifierKeys({ doi, arxiv }: { doi?: string; arxiv?: string }): string[] {
  return [...(doi ? [`doi ${doi.toLowerCase()}`] : []), ...(arxiv ? [`arxiv ${arxiv}`] : [])];
}

export const arxivUrl = (id: string): string => `https://arxiv.org/abs/${encodeURI(id)}`;
