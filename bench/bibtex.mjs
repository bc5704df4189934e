/** Measures the publications' scale figures against the built command: node bench/bibtex.mjs [FOLDER] */
import { mkdtemp, rm } from "node:fs/promises";
import { cpus, tmpdir } from "node:os";
import path from "node:path";
import { labWithBibtex, SAMPLE_BIBTEX } from "./bibtex/lab-with-bibtex.mjs";
import { measureLab } from "./bibtex/measure-lab.mjs";

const folder = path.resolve(process.argv[2] ?? SAMPLE_BIBTEX);
const scratch = await mkdtemp(path.join(tmpdir(), "labsite-bench-"));

async function measure(name, bibtex, copies) {
  const content = await labWithBibtex(path.join(scratch, name), bibtex, copies);
  return measureLab(content, path.join(scratch, `${name}-data`));
}

function printReport(sample, given, tenfold) {
  const rows = {
    Papers: (run) => run.papers,
    "Ready, from an empty data folder (s)": (run) => (run.readyMs / 1000).toFixed(1),
    "First search (ms)": (run) => run.firstSearchMs.toFixed(0),
    "Search, 95th percentile (ms)": (run) => run.searchMs.toFixed(1),
    "Peak memory (MB)": (run) => (run.peakBytes / 1e6).toFixed(0),
    "First page's HTML, brotli (kB)": (run) => (run.htmlBytes / 1000).toFixed(1),
    "First page with its scripts and styles (kB)": (run) => (run.pageBytes / 1000).toFixed(1),
  };
  console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}\n`);
  console.log(`| Figure | Sample | ${path.basename(folder)} | Ten copies |\n|---|---|---|---|`);
  for (const [name, of] of Object.entries(rows))
    console.log(`| ${[name, ...[sample, given, tenfold].map(of)].join(" | ")} |`);

  const targets = [
    ["Ready (s)", given.readyMs / 1000, 10],
    ["Search, 95th percentile (ms)", given.searchMs, 50],
    ["First page's HTML, against the sample's", given.htmlBytes / sample.htmlBytes, 1.2],
    ["Whole first page, against the sample's", given.pageBytes / sample.pageBytes, 1.2],
    ["Time to be ready with ten copies, against one", tenfold.readyMs / given.readyMs, 12],
    ["Memory with ten copies, against one", tenfold.peakBytes / given.peakBytes, 12],
  ];
  console.log("\n| Target | Measured | At most | |\n|---|---|---|---|");
  for (const [name, value, limit] of targets)
    console.log(`| ${name} | ${value.toFixed(2)} | ${limit} | ${value <= limit ? "met" : "MISSED"} |`);
}

try {
  printReport(
    await measure("sample", SAMPLE_BIBTEX, 1),
    await measure("given", folder, 1),
    await measure("tenfold", folder, 10),
  );
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
} finally {
  await rm(scratch, { recursive: true, force: true });
}
