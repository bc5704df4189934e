import type { ServedSite } from "@labsite/server";
import { languagePrefix } from "@labsite/shared";
import type { Lang } from "labsite/content";
import { whenNpmEnds } from "./when-npm-ends";

/** Prints where the site is, and closes it on the first SIGTERM or SIGINT. A second one ends it at once. */
export async function runUntilStopped({ url, settings, close }: ServedSite): Promise<void> {
  const stopped = new Promise<void>((resolve) => {
    const stop = (): void => {
      process.off("SIGTERM", stop).off("SIGINT", stop);
      resolve();
    };
    process.on("SIGTERM", stop).on("SIGINT", stop);
    whenNpmEnds(stop);
  });
  const urlIn = (lang: Lang): string => `${url}${languagePrefix(lang, settings.defaultLang)}/`;
  console.log(`\n  Magyar:  ${urlIn("hu")}\n  English: ${urlIn("en")}\n`);
  await stopped;
  await close();
}
