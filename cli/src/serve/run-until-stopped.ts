import type { Address, ServedSite, ServeOptions } from "@labsite/server";
import { languagePrefix } from "@labsite/shared";
import type { Lang } from "labsite/content";
import { withProgress } from "../progress/with-progress";
import { whenNpmEnds } from "./when-npm-ends";

function printAddress({ url, settings }: Address): void {
  const urlIn = (lang: Lang): string => `${url}${languagePrefix(lang, settings.defaultLang)}/`;
  console.log(`\n  Magyar:  ${urlIn("hu")}\n  English: ${urlIn("en")}\n`);
}

/** Starts a site, prints where it is, and closes it on the first SIGTERM or SIGINT. A second one ends it at once. */
export async function runUntilStopped(
  serve: (output: Pick<ServeOptions, "log" | "progress" | "onMove">) => Promise<ServedSite>,
): Promise<void> {
  const site = await withProgress(({ log, progress }) => serve({ log, progress, onMove: printAddress }));
  const stopped = new Promise<void>((resolve) => {
    const stop = (): void => {
      process.off("SIGTERM", stop).off("SIGINT", stop);
      resolve();
    };
    process.on("SIGTERM", stop).on("SIGINT", stop);
    whenNpmEnds(stop);
  });
  printAddress(site);
  await stopped;
  await site.close();
}
