import type { Address, ServedSite, ServeOptions } from "@labsite/server";
import { languagePrefix } from "@labsite/shared";
import { describeLanguage } from "@labsite/shell";
import { withProgress } from "../progress/with-progress";
import { whenNpmEnds } from "./when-npm-ends";

function printAddress({ url, settings }: Address): void {
  const names = settings.languages.map((lang) => `${describeLanguage(lang).name}:`);
  const width = Math.max(...names.map(({ length }) => length));
  const lines = settings.languages.map(
    (lang, index) => `  ${names[index]?.padEnd(width)} ${url}${languagePrefix(lang, settings.defaultLang)}/`,
  );
  console.log(`\n${lines.join("\n")}\n`);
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
