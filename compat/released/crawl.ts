import { readReply, type Reply } from "./read-reply";

const inBothLanguages = (paths: string[]) => paths.flatMap((path) => [path, `/en${path}`]);

/** Where the crawl starts, and what no page links to. */
const STARTS = [
  ...["/robots.txt", "/sitemap.xml", "/assets/i18n/hu.json", "/assets/i18n/en.json", "/en"],
  ...inBothLanguages([
    "/",
    "/contact/",
    "/search?q=security",
    "/search?q=szucs",
    "/publications?q=firmware",
    "/education/VIHIAC07/bonus",
    "/education/VIHIAC07-EN/bonus?token=ABC",
    "/education/NOSUCH00",
    "/member/nobody",
    "/no-such-page",
  ]),
  ...[
    "/v1/data/student-projects?",
    "/v1/data/imsc-conference?",
    "/v1/data/member/nobody?",
    "/v1/data/education/bad?",
    "/v1/publications/0?",
    "/v1/publications/99?",
    "/v1/publications/search?q=firmware&",
    "/v1/search?q=security&",
    "/v1/search-entries?",
  ].flatMap((call) => [`${call}lang=hu`, `${call}lang=en`]),
];

/** The `/v1` read behind each kind of page. */
const READS: [RegExp, (...parts: string[]) => string][] = [
  [/^\/education\/((?:archive\/[^/]+\/)?[A-Z][\w-]+)$/, (course) => `/v1/data/education/${course}`],
  [/^\/member\/([^/]+)$/, (member) => `/v1/data/member/${member}`],
  [/^\/publications\/paper\/([^/]+)$/, (paper) => `/v1/publications/paper/${paper}`],
  [
    /^\/publications((?:\/author\/[^/]+)?(?:\/year\/\d+)?)(?:\/page\/(\d+))?$/,
    (list, page = "1") => `/v1/publications${list}/${Number(page) - 1}`,
  ],
];

const readsBehind = (address: string) =>
  READS.flatMap(([pattern, call]) => {
    const match = pattern.exec(address);
    return match ? ["", "?lang=en"].map((query) => call(...match.slice(1)) + query) : [];
  });

/** Every address that can be reached from `STARTS`, with its reply. */
export async function crawl(site: string) {
  const replies: Record<string, Reply> = {};
  const addresses = new Set(STARTS);
  for (const address of addresses) {
    const { links, assets } = (replies[address] = await readReply(site, address));
    // Filters combine without end, so a filtered page adds no further filters.
    const followsQueries = !address.includes("?") || STARTS.includes(address);
    for (const link of [...links, ...assets, ...readsBehind(address)]) {
      if (link.startsWith("/") && (followsQueries || !link.includes("?"))) addresses.add(link.split("#")[0]);
    }
  }
  return replies;
}
