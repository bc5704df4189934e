import { printTable } from "../site/pairs.mjs";

const SIZE_NAMES = { large: "large", ten: "ten times" };

/** Each gives a target's wording, its limit, and the ratio from a function that looks a figure up. */
const ofReleased = (limit) => [
  "of released",
  limit,
  (at, size) => at("current", size) / at("released", size),
];
const ofLarge = (limit) => ["of large", limit, (at) => at("current", "ten") / at("current", "large")];
const ofSample = ["of the sample's", 1.5, (at, size) => at("current", size) / at("current", "sample")];
const ofFirst = ["of the first", 0.15, (at, size) => at("current", size) / at("current", size, "first")];
const both = (...targets) => ({ large: targets, ten: targets });

/** The wording, the key in a result, the unit, and the targets at each size. */
const FIGURES = [
  ["A saved page is served after (s)", "page", 1, { large: [ofReleased(0.15)], ten: [ofLarge(2)] }],
  ["A saved member (s)", "member", 1, both(ofReleased(0.3))],
  ["A saved course (s)", "course", 1, both(ofReleased(0.3))],
  ["A saved `.bib` (s)", "bib", 1, both(ofReleased(0.5))],
  ["A cached page's longest wait meanwhile (ms)", "waitMs", 1, both(ofReleased(0.05))],
  ["First start, from an empty data folder (s)", "firstStart", 1, {}],
  ["Restart to first page (s)", "restart", 1, both(ofSample)],
  ["First export (s)", "first", 1, { large: [ofReleased(0.4)], ten: [ofReleased(0.4), ofLarge(10)] }],
  ["Exported pages", "exportedPages", 1, {}],
  ["Export with nothing changed (s)", "unchanged", 1, both(ofFirst)],
  ["Export with one page changed (s)", "onePage", 1, both(ofFirst)],
  [
    "Export's size (MB)",
    "exportBytes",
    1e6,
    { large: [ofReleased(0.5)], ten: [ofReleased(0.5), ofLarge(10)] },
  ],
  ["A paper's page, HTML (kB)", "paperBytes", 1e3, { ten: [ofLarge(1.05)] }],
  ["Server's peak memory (MB)", "peakBytes", 1e6, both(ofReleased(1))],
  ["… in the first start (MB)", "firstPeakBytes", 1e6, both(ofReleased(1))],
];

export function format(value) {
  if (value === Infinity) return "never";
  if (Number.isNaN(value)) return "";
  return value >= 100 ? value.toFixed(0) : value.toPrecision(3);
}

/** `results[version][size]` has the figures that were measured. A ratio shows only if both of its figures are there. */
export function printFigures(results) {
  const rows = FIGURES.flatMap(([name, key, unit, targets]) =>
    ["sample", "large", "ten"].flatMap((size) => {
      const at = (version, atSize, figure = key) => results[version]?.[atSize]?.[figure] ?? NaN;
      const values = ["released", "current"].map((version) => format(at(version, size) / unit));
      const verdicts = (targets[size] ?? []).flatMap(([against, limit, ratioOf]) => {
        const ratio = at("current", size) === Infinity ? Infinity : ratioOf(at, size);
        if (Number.isNaN(ratio)) return [];
        const shown = ratio === Infinity ? "never" : `${ratio.toFixed(3)} ${against}`;
        return `${shown} (at most ${limit}): ${ratio <= limit ? "met" : "MISSED"}`;
      });
      return values.some(Boolean) ? [[name, SIZE_NAMES[size] ?? size, ...values, verdicts.join("; ")]] : [];
    }),
  );
  if (rows.length > 0) printTable(["Figure", "Lab", "Released", "Current", "Ratio and target"], rows);
  for (const [version, sizes] of Object.entries(results)) {
    for (const size of Object.keys(sizes).filter((each) => sizes[each].isWhole === false))
      console.log(
        `The ${version} code never served the ${SIZE_NAMES[size]} lab's Markdown pages, ` +
          "so its server's other figures are with only 100 of them.\n",
      );
  }
}
