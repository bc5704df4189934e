import { cpSync } from "node:fs";
import path from "node:path";
import { releasedCheckout } from "../../scripts/released-checkout.mjs";
import { BIN, memoryBytes, withSite } from "../running-site.mjs";
import { printTable } from "../site/pairs.mjs";
import { EDITS } from "./edits.mjs";
import { generateLab, pagePath, SAMPLE, SIZES } from "./generate-lab.mjs";
import { measureExport } from "./measure-export.mjs";
import { hugoVersion, measureHugo } from "./measure-hugo.mjs";
import { measureFirstStart, measureRestart, measureSave, measureServer } from "./measure-server.mjs";
import { format, printFigures } from "./print-figures.mjs";
import { waitForText } from "./wait-for-text.mjs";

const MANY_PAGES = 10_000;

const CHOICES = {
  sizes: Object.keys(SIZES),
  figures: ["server", "export", "hugo", "many-pages"],
  versions: ["released", "current"],
};

function chosen(flags, name) {
  const list = flags[name]?.split(",") ?? CHOICES[name];
  if (list.some((each) => !CHOICES[name].includes(each)))
    throw new Error(`--${name} takes some of: ${CHOICES[name].join(",")}.`);
  return list;
}

/** No target rests on the released code's restarts or later exports, which are slow. */
function repeatsFor(version, size, { figures, slow }) {
  const isReleased = version === "released";
  return {
    restarts: isReleased ? 1 : 3,
    exports: figures.includes("export") && (slow || !isReleased || size !== "ten"),
    laterExports: isReleased ? Number(Boolean(slow)) : size === "ten" ? 1 : 3,
  };
}

async function compareVersions(scratch, options, results) {
  const { sizes, figures, versions, rounds } = options;
  const released = versions.includes("released") && releasedCheckout();
  // The released code cannot read a later sample.
  const sample = released ? path.join(released, "content") : SAMPLE;
  function copyFor(version, size, source) {
    console.error(`${process.uptime().toFixed(0)} s: measuring the ${version} code on the lab "${size}"…`);
    const content = path.join(scratch, `${version}-${size}`);
    cpSync(source, content, { recursive: true });
    const bin = version === "released" ? path.join(released, "cli/bin/labsite.cjs") : BIN;
    return { bin, content, data: `${content}-data` };
  }

  for (const version of figures.includes("server") ? versions : []) {
    const lab = copyFor(version, "sample", sample);
    await withSite(lab, ({ url }) => waitForText(`${url}/en/`, "/en/member/"));
    const { restarts } = repeatsFor(version, "sample", options);
    results[version].sample = { restart: await measureRestart(lab, restarts) };
  }
  for (const size of sizes) {
    const source = path.join(scratch, size);
    const added = await generateLab(source, SIZES[size], sample);
    for (const version of versions) {
      const lab = copyFor(version, size, source);
      const { restarts, exports, laterExports } = repeatsFor(version, size, options);
      const result = (results[version][size] = await measureFirstStart(lab));
      if (exports) Object.assign(result, measureExport(lab, added, laterExports));
      if (figures.includes("server"))
        Object.assign(result, await measureServer(lab, added, { isWhole: result.isWhole, rounds, restarts }));
    }
  }
}

async function compareHugo(scratch, { sizes, rounds }) {
  const version = hugoVersion();
  if (!version) return console.log("Hugo is not on the PATH, so it is not measured. conda-forge has it.\n");
  const rows = [];
  for (const { pages } of sizes.map((size) => SIZES[size])) {
    const { first, again, saved } = await measureHugo(path.join(scratch, `hugo-${pages}`), pages, rounds);
    rows.push([`${pages} pages, in two languages`, ...[first, again, saved].map(format)]);
  }
  printTable([`Hugo ${version}`, "Build (s)", "Build again (s)", "A saved page is served after (s)"], rows);
}

async function checkManyPages(scratch) {
  const content = path.join(scratch, "many-pages");
  // The sample's own pages are in other sections too.
  const added = await generateLab(content, { pages: MANY_PAGES + SIZES.large.pages });
  const start = performance.now();
  await withSite({ content, data: `${content}-data` }, async ({ url, pid }) => {
    for (const page of [EDITS.page.url, `/${pagePath(added.pages - 1)}`]) {
      if ((await waitForText(url + page, "<h2", 300)) === Infinity)
        throw new Error(
          `A section with ${added.pages} Markdown pages does not go live: ${page} is not served.`,
        );
    }
    const live = (performance.now() - start) / 1000;
    const { seconds } = await measureSave(url, content, EDITS.page);
    printTable(
      [
        "Markdown pages in one section",
        "Live, from an empty data folder (s)",
        "A saved page is served after (s)",
        "Peak memory (MB)",
      ],
      [[added.pages, format(live), format(seconds), format((await memoryBytes(pid, "VmHWM")) / 1e6)]],
    );
  });
}

/** How saves, restarts and exports grow with a lab, for this checkout beside the released commit. */
export async function measureLabs(scratch, flags, rounds) {
  const lists = Object.fromEntries(Object.keys(CHOICES).map((name) => [name, chosen(flags, name)]));
  const options = { ...lists, slow: flags.slow, rounds };
  const wants = (figure) => lists.figures.includes(figure);
  const results = Object.fromEntries(lists.versions.map((version) => [version, {}]));
  // What was measured before a failure is still printed.
  if (wants("server") || wants("export"))
    await compareVersions(scratch, options, results).finally(() => printFigures(results));
  if (wants("hugo")) await compareHugo(scratch, options);
  if (wants("many-pages")) await checkManyPages(scratch);
}
