import { cpSync } from "node:fs";
import path from "node:path";
import { releasedCheckout } from "../../scripts/released-checkout.mjs";
import { BIN, withSite } from "../running-site.mjs";
import { printTable } from "../site/pairs.mjs";
import { EDITS } from "./edits.mjs";
import { generateLab, pagePath, SAMPLE, SIZES } from "./generate-lab.mjs";
import { measureExport } from "./measure-export.mjs";
import { hugoVersion, measureHugo } from "./measure-hugo.mjs";
import { measureRestart, measureSave, measureServer } from "./measure-server.mjs";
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

async function compareVersions(scratch, { sizes, figures, versions, slow, rounds }) {
  const results = Object.fromEntries(versions.map((version) => [version, {}]));
  const bins = { current: BIN };
  if (versions.includes("released")) bins.released = path.join(releasedCheckout(), "cli/bin/labsite.cjs");
  function copyFor(version, size, source) {
    console.error(`Measuring the ${version} code on the lab "${size}"…`);
    const content = path.join(scratch, `${version}-${size}`);
    cpSync(source, content, { recursive: true });
    return { bin: bins[version], content, data: `${content}-data` };
  }

  for (const version of figures.includes("server") ? versions : []) {
    const lab = copyFor(version, "sample", SAMPLE);
    await withSite(lab, ({ url }) => waitForText(`${url}/en/`, "/en/member/"));
    results[version].sample = { restart: await measureRestart(lab) };
  }
  for (const size of sizes) {
    const source = path.join(scratch, size);
    const added = await generateLab(source, SIZES[size]);
    for (const version of versions) {
      const lab = copyFor(version, size, source);
      const isReleased = version === "released";
      const exports = figures.includes("export") && (slow || !isReleased || size !== "ten");
      // The export comes first, since it needs an empty data folder, and leaves its images to the server.
      results[version][size] = {
        ...(exports && measureExport(lab, added, isReleased ? 1 : 3)),
        ...(figures.includes("server") && (await measureServer(lab, added, rounds))),
      };
    }
  }
  printFigures(results);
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
  await withSite({ content, data: `${content}-data` }, async ({ url }) => {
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
      ],
      [[added.pages, format(live), format(seconds)]],
    );
  });
}

/** How saves, restarts and exports grow with a lab, for this checkout beside the released commit. */
export async function measureLabs(scratch, flags, rounds) {
  const lists = Object.fromEntries(Object.keys(CHOICES).map((name) => [name, chosen(flags, name)]));
  const options = { ...lists, slow: flags.slow, rounds };
  const wants = (figure) => lists.figures.includes(figure);
  if (wants("server") || wants("export")) await compareVersions(scratch, options);
  if (wants("hugo")) await compareHugo(scratch, options);
  if (wants("many-pages")) await checkManyPages(scratch);
}
