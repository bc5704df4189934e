import path from "node:path";
import { writeAtomically } from "@labsite/renderer";
import { BUILD_RECORD, CONTENT_FILE, type Build } from "@labsite/shared";
import { CURRENT_RECORD, SHELL } from "@labsite/shell";
import { areUnchanged, stampOf, type Inputs } from "../read/inputs";
import { mirrorIn } from "../site/mirror-in";
import { planSite } from "../site/plan-site";
import { readSiteFile } from "../site/read-site-file";
import { readJson } from "../store/read-json";
import { hasRelease } from "../store/read-store";
import { choicesOf, sourcesOf, storeOf, type LocalSite, type Serving } from "./local-site";

/** What the stored releases were published from. */
interface Origin {
  contentFolder: string;
  flags: string;
  /** Null when the content had errors. */
  inputs: Inputs | null;
}

export interface StoredSite extends Serving {
  /** Publishing again would change nothing. */
  upToDate: boolean;
  /** Set when the releases come from another content folder than this start's. */
  otherContent?: string;
  /** What to tell when the settings are not those of today's `site.yaml`. */
  notice?: string;
}

const lastGoodIn = ({ siteFolder }: LocalSite): string => path.join(siteFolder, "last-good");
const originFile = (site: LocalSite): string => path.join(lastGoodIn(site), "origin.json");
const flagsOf = ({ filesFolder, builds, overrides }: LocalSite): string =>
  JSON.stringify([filesFolder, [...builds], overrides, process.env.PUBLIC_URL]);

/** The text of `site.yaml` is kept, and not the settings, so that a later start's flags still apply to it. */
export function keepLastGood(site: LocalSite, siteText: string, inputs: Inputs | null): void {
  const records = [...site.builds].flatMap(([name, build]) => [
    path.join(storeOf(site), name, CURRENT_RECORD),
    path.join(build, BUILD_RECORD),
    path.join(build, CONTENT_FILE),
  ]);
  const origin: Origin = {
    contentFolder: site.contentFolder,
    flags: flagsOf(site),
    inputs: inputs && { ...inputs, ...Object.fromEntries(records.map((file) => [file, stampOf(file)])) },
  };
  writeAtomically(path.join(lastGoodIn(site), "site.yaml"), siteText);
  writeAtomically(originFile(site), JSON.stringify(origin));
}

/** What can be served before anything is published. Null when the site has never been live. */
export function readStoredSite(site: LocalSite): StoredSite | null {
  if (
    !hasRelease(mirrorIn(site.siteFolder), SHELL) &&
    ![...site.builds.keys()].every((name) => hasRelease(storeOf(site), name))
  )
    return null;
  const origin = readJson<Origin>(originFile(site));
  const builds = [...site.builds.values()].flatMap(
    (build) => readJson<Build>(path.join(build, BUILD_RECORD)) ?? [],
  );

  function servingBy(folder: string, contentFolder: string, lenient = false): Serving | null {
    const reading = readSiteFile(folder, undefined, { optional: true, lenient });
    const { settings, settled, plan } = planSite(reading, builds, { ...choicesOf(site), contentFolder });
    return lenient || (settled && reading.file) ? { settings, sources: sourcesOf(site, plan) } : null;
  }

  const { contentFolder } = site;
  const otherContent = origin && origin.contentFolder !== contentFolder ? origin.contentFolder : undefined;
  const today = servingBy(contentFolder, contentFolder);
  if (today) {
    const upToDate =
      !otherContent && origin?.flags === flagsOf(site) && !!origin.inputs && areUnchanged(origin.inputs);
    return { ...today, upToDate, otherContent };
  }
  const kept = servingBy(lastGoodIn(site), origin?.contentFolder ?? contentFolder);
  const serving = kept ?? servingBy(contentFolder, contentFolder, true);
  const notice = kept
    ? "The site runs with the last good settings until site.yaml is mended."
    : "No earlier settings are kept, so each setting that cannot be read has its default until site.yaml is mended.";
  return serving && { ...serving, upToDate: false, otherContent, notice };
}
