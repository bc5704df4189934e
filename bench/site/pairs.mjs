export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** Runs the measurements in turn, round after round, so that a busy moment weighs on all alike. */
export async function interleave(rounds, measurements) {
  const results = Object.fromEntries(Object.keys(measurements).map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, measure] of Object.entries(measurements)) results[name].push(await measure());
  }
  return results;
}

/** The median of each round's own ratio. */
export const medianRatio = (values, baselines) =>
  median(values.map((value, round) => value / baselines[round]));

export function printTable(columns, rows) {
  const line = (cells) => `| ${cells.join(" | ")} |`;
  console.log([line(columns), line(columns.map(() => "---")), ...rows.map(line), ""].join("\n"));
}
