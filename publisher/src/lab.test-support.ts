import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { shortHash } from "@labsite/shared/build/short-hash";
import { inLanguage } from "labsite/content";
import { distinctFaults } from "./faults/fault";
import { Cache } from "./release/cache";
import { draftSection } from "./release/draft-section";

const scratch = mkdtempSync(path.join(tmpdir(), "labsite-test-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** A content folder with these files, a cache and a store, in a folder of its own. */
export function createLab(files = {}) {
  const root = mkdtempSync(path.join(scratch, "lab-"));
  const contentFolder = path.join(root, "content");
  const write = (name, content) => {
    const file = path.join(contentFolder, name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, content);
  };
  for (const [name, content] of Object.entries({ "site.yaml": "name: Lab", ...files })) write(name, content);

  const cache = new Cache(path.join(root, "data"));
  const workspace = { contentFolder, filesFolder: path.join(contentFolder, "files"), cache };

  function build(name, content, record = {}) {
    const folder = mkdtempSync(path.join(root, "build-"));
    const files = { "server.cjs": shortHash(name) };
    const full = {
      name,
      contract: 2,
      routes: [],
      resources: [],
      shared: {},
      modules: {},
      slots: {},
      menu: [],
      files,
      ...record,
    };
    writeFileSync(path.join(folder, "server.cjs"), name);
    writeFileSync(path.join(folder, "build.json"), JSON.stringify(full));
    return { name, folder, record: full, hash: shortHash(JSON.stringify(full)), content, contentHash: "" };
  }

  /** Runs the readers for a section named "s". */
  async function read(work) {
    let result;
    const publish = async (context) => void (result = await work(context.read));
    const draft = await draftSection(build("s", { publish }), workspace, {});
    const [hu, en] = ["hu", "en"].map((lang) => inLanguage(result?.value, lang));
    return { result, hu, en, draft, faults: linesOf(draft.faults) };
  }

  const cached = (url) => readFileSync(cache.pathOf(path.basename(url)));
  return {
    root,
    contentFolder,
    store: path.join(root, "store"),
    workspace,
    cache,
    write,
    build,
    read,
    cached,
  };
}

export const linesOf = (faults) =>
  distinctFaults(faults).map(
    ({ level, place, cause, remedy }) => `${level} ${place.file}:${place.line} ${cause} | ${remedy}`,
  );
