import path from "node:path";
import type { Build } from "@labsite/shared";
import { createMatcher, type Settings } from "@labsite/shell";
import { downloadPath, LANGUAGES, type Report } from "labsite/content";
import { didYouMean } from "../faults/did-you-mean";
import { findDownload, openDownloads } from "../read/downloads";
import type { Inputs } from "../read/inputs";
import type { WrittenLink } from "../read/reading";
import type { Draft } from "../release/draft";
import { createFaultyNameTest } from "./faulty-names";
import { createPathTest, linksOf, pathsOf, plainPath } from "./site-links";

const SERVERS_OWN = ["/healthz"];
const OUTSIDE = /^([a-z][a-z\d+.-]*:|\/\/)/i;
const LANGUAGE_PREFIX = new RegExp(`^/(${LANGUAGES.join("|")})(/|$)`);
const FILES = downloadPath("");

interface Subject {
  drafts: Draft[];
  /** The builds of the sections that are off or elsewhere. */
  absent: Build[];
  /** Every section is among the drafts. */
  whole: boolean;
  settings: Settings;
  filesFolder: string;
}

/** Reports the links that lead nowhere. Gives the downloads that it looked at. */
export function checkLinks(
  { drafts, absent, whole, settings, filesFolder }: Subject,
  report: Report,
): Inputs {
  const downloads = openDownloads(filesFolder);
  const isFaulty = createFaultyNameTest(drafts);
  const isOff = createPathTest(settings.pagesOff);
  const redirects = new Set(Object.keys(settings.redirects).map(plainPath));
  const redirectTargets = new Set(Object.values(settings.redirects));
  const served = new Set([...SERVERS_OWN, ...drafts.flatMap(pathsOf)]);
  const ownerOf = createMatcher([
    ...drafts.flatMap(({ release }) => patternsOf(release, true)),
    ...absent.flatMap((build) => patternsOf(build, false)),
  ]);

  function checkDownload({ place }: WrittenLink, name: string): void {
    // Downloads on another host are not in the folder.
    if (!settings.filesBase.startsWith("/") || findDownload(downloads, name)) return;
    const guess = didYouMean(path.posix.basename(name), downloads.namesIn(path.posix.dirname(name)));
    report.loss(
      place,
      `The download "${name}" is missing`,
      guess ?? "Put the file in files/, or remove the link.",
    );
  }

  function checkPath({ url, place }: WrittenLink, target: string): void {
    const dead = (why: string, remedy: string): void =>
      report.loss(place, `The link to ${url} is dead: ${why}`, remedy);
    if (isOff(target))
      return dead("the page is switched off", "Remove the link, or take the page out of pages_off.");
    if (served.has(target) || isFaulty(target)) return;
    if (LANGUAGE_PREFIX.test(target))
      return dead("it names a language", "Leave the prefix out: a link keeps the reader's language.");
    if (whole || ownerOf(encodeURI(target))?.entry.atHand)
      return dead(
        "there is no such page",
        didYouMean(target, served) ?? "Correct the path, or remove the link.",
      );
    report.warning(
      place,
      `The link to ${url} cannot be checked`,
      "It may lead to a section that is off or published elsewhere. If that is off, remove the link.",
    );
  }

  for (const link of linksOf(drafts, settings)) {
    const { url, place } = link;
    // Only a redirect may lead to one language's page.
    const target = plainPath(redirectTargets.has(url) ? url.replace(LANGUAGE_PREFIX, "/") : url);
    if (OUTSIDE.test(url)) checkImageOrigin(link, settings, report);
    else if (!url.startsWith("/"))
      report.loss(
        place,
        `The link "${url}" is neither a path of the site nor a URL`,
        "Start it with / or https://.",
      );
    else if (redirects.has(target)) continue;
    else if (target.startsWith(FILES)) checkDownload(link, target.slice(FILES.length));
    else checkPath(link, target);
  }
  return downloads.inputs;
}

function patternsOf(
  section: Pick<Build, "routes" | "resources">,
  atHand: boolean,
): { path: string; atHand: boolean }[] {
  return [...section.routes, ...section.resources].map((route) => ({ path: route.path, atHand }));
}

function checkImageOrigin({ url, place, image }: WrittenLink, settings: Settings, report: Report): void {
  const origin = image && URL.canParse(url) ? new URL(url).origin : null;
  if (origin && origin !== settings.origin && !settings.imageOrigins.includes(origin))
    report.loss(
      place,
      `Browsers will block the image from ${origin}`,
      "Put the image beside this file, or list its origin under image_origins in site.yaml.",
    );
}
