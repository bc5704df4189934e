import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { median } from "../site/pairs.mjs";
import { EDITS, save } from "./edits.mjs";
import { times } from "./fiction.mjs";
import { courseId, memberName, pagePath, paperKey } from "./generate-lab.mjs";

/** Runs a command to its end, and gives the seconds that it took. */
export function timeCommand(command, args, options) {
  const start = performance.now();
  execFileSync(command, args, { stdio: "pipe", maxBuffer: Infinity, ...options });
  return (performance.now() - start) / 1000;
}

function assertHas(folder, url, text) {
  if (!readFileSync(path.join(folder, url, "index.html"), "utf8").includes(text))
    throw new Error(`The exported ${url} lacks "${text}".`);
}

function assertComplete(folder, added) {
  const paths = [
    ...times(added.members, (index) => `member/${memberName(index)}`),
    ...times(added.courses, (index) => `education/${courseId(index)}`),
    ...times(added.pages, pagePath),
    ...times(added.papers, (index) => `publications/paper/${paperKey(index)}`),
  ];
  for (const url of paths.flatMap((each) => [each, `en/${each}`])) assertHas(folder, url, "<h1");
}

/** The first export goes into an empty folder. Each kind of later export runs `repeats` times, which may be 0. */
export function measureExport({ bin, content, data }, added, repeats) {
  const folder = `${data}-export`;
  const env = { ...process.env, PUBLIC_URL: "https://lab.example.org/" };
  const run = () =>
    timeCommand(process.execPath, [bin, "export", folder, "--content", content, "--data", data], { env });

  const first = run();
  assertComplete(folder, added);
  const files = readdirSync(folder, { recursive: true });
  const stats = files.map((file) => statSync(path.join(folder, file))).filter((each) => each.isFile());
  const unchanged = times(repeats, run);
  const afterSaves = times(repeats, () => {
    const word = save(content, EDITS.page);
    const seconds = run();
    assertHas(folder, EDITS.page.url, word);
    return seconds;
  });
  assertComplete(folder, added);
  rmSync(folder, { recursive: true });
  return {
    first,
    ...(repeats > 0 && { unchanged: median(unchanged), onePage: median(afterSaves) }),
    exportedPages: files.filter((file) => path.basename(file) === "index.html").length,
    exportBytes: stats.reduce((sum, { size }) => sum + size, 0),
  };
}
