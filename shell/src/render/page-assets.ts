import { posix } from "node:path";
import { hrefFor } from "labsite/section";
import { assetsOf } from "../app/site-map";
import { SHELL } from "../release/release";
import { accentCss } from "./accent-css";
import type { Visit } from "./visit";

const RELATIVE_URL = /url\((["']?)(?![a-z]+:|[/#"'])([^"')]+)\1\)/g;

/** The styles to inline, which saves a round trip before the first paint, and the scripts in running order. */
export function pageAssets(
  { site, map, frame, releases }: Visit,
  modules: [string, string][],
): { css: string; links: string[]; scripts: string[] } {
  const shell = assetsOf(map, SHELL);
  const used = modules.map(([section, module]) => assetsOf(map, section, module));

  const inline = (path: string): string =>
    releases
      .readText(path)
      .replace(
        RELATIVE_URL,
        (_, __, file: string) => `url("${hrefFor(site, posix.join(path, "..", file))}")`,
      );
  const sheets = new Set([shell, ...used].flatMap(({ css }) => css));

  // The shell's entry hydrates, so it runs when all the rest has.
  const scripts = new Set(used.flatMap(({ js }) => js).filter((script) => !shell.js.includes(script)));
  // Hot reload can replace a stylesheet only when it is linked.
  const [inlined, links] = process.env.NODE_ENV === "production" ? [[...sheets], []] : [[], [...sheets]];
  return {
    css: inlined.map(inline).join("") + accentCss(frame.accent),
    links,
    scripts: [...scripts, ...shell.js],
  };
}
