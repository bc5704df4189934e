import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { shortHash } from "@labsite/shared/build/short-hash";

const folders: string[] = [];
afterAll(() => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

export function scratch() {
  folders.push(mkdtempSync(path.join(tmpdir(), "labsite-server-")));
  return folders.at(-1);
}

export function put(folder, file, content) {
  mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
  writeFileSync(path.join(folder, file), content);
}

/** The smallest valid release, with its files by path. */
export function makeRelease(name, { text = "text", code = "", routes = [], records = {}, ...rest } = {}) {
  const buildRecord = JSON.stringify({ files: { "server.cjs": shortHash(code) } });
  const build = shortHash(buildRecord);
  const index = JSON.stringify({ pages: routes.map(({ path }) => ({ path })), resources: [], records });
  const document = JSON.stringify(text);
  const contents = {
    [`builds/${build}/build.json`]: buildRecord,
    [`builds/${build}/server.cjs`]: code,
    [`files/${shortHash(index)}.json`]: index,
    [`files/${shortHash(document)}.json`]: document,
  };
  const documentName = `${shortHash(document)}.json`;
  const record = {
    format: 1,
    name,
    build,
    contract: 2,
    shared: {},
    container: name,
    entry: { js: [], css: [] },
    modules: {},
    routes: routes.map((route) => ({ module: "./page", ...route })),
    resources: [],
    slots: {},
    menu: [],
    data: { hu: { text: documentName }, en: { text: documentName } },
    index: `${shortHash(index)}.json`,
    search: { hu: documentName, en: documentName },
    files: Object.fromEntries(Object.entries(contents).map(([file, content]) => [file, shortHash(content)])),
    ...rest,
  };
  const release = {
    ...record,
    id: shortHash(JSON.stringify(record)),
    publishedAt: "2027-01-01T00:00:00.000Z",
  };
  return { release, contents, documentFile: `files/${documentName}` };
}

/** Writes such a release into a section's folder of a store, and makes it current. */
export function storeRelease(folder, name, options = {}) {
  const made = makeRelease(name, options);
  for (const [file, content] of Object.entries(made.contents)) put(folder, file, content);
  put(folder, "section.json", JSON.stringify(made.release));
  return made;
}
