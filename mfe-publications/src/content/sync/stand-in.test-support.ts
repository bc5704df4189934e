import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { member, publish } from "../publish.test-support";
import { addPapers } from "./add-papers";
import { syncPapers } from "./sync-papers";

export const [ILARIA, ODO] = ["0000-0002-1825-0097", "0000-0002-1694-233X"];

const cleanups = [];
afterEach(() => cleanups.splice(0).forEach((cleanup) => cleanup()));

/** A server on loopback. A reply is JSON, or a function of the response and the request. */
export async function serve(replies) {
  let now = Date.UTC(2026, 5, 1);
  const clock = { now: () => now, sleep: async (ms) => void (now += ms) };
  const requests = [];
  const server = createServer((request, response) => {
    const name = decodeURIComponent(request.url.slice(1));
    requests.push({ name, at: now, headers: request.headers });
    const reply = replies[name] ?? status(404, {}, "<html>Not found</html>");
    if (typeof reply === "function") reply(response, request);
    else response.end(JSON.stringify(reply));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  cleanups.push(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, replies, requests, clock };
}

export const status =
  (code, headers = {}, body = "") =>
  (response) =>
    response.writeHead(code, headers).end(typeof body === "string" ? body : JSON.stringify(body));

/** A reply of Crossref's. */
export const csl = (DOI, more = {}) => ({
  DOI,
  type: "journal-article",
  title: "Opening Locks with Stray Frames",
  author: [
    { given: "Ilaria", family: "Ferro" },
    { given: "Odo", family: "Brix" },
  ],
  "container-title": "Journal of Locks",
  issued: { "date-parts": [[2020, 3, 9]] },
  ...more,
});

export const preprintCsl = (DOI, more = {}) =>
  csl(DOI, {
    type: "posted-content",
    subtype: "preprint",
    "container-title": [],
    institution: [{ name: "bioRxiv" }],
    issued: { "date-parts": [[2019, 11, 2]] },
    ...more,
  });

/** One of ORCID's work summaries. */
export const summary = (
  code,
  { title = "Opening Locks with Stray Frames", year = 2020, type = "journal-article", venue, doi, arxiv },
) => ({
  "put-code": code,
  "last-modified-date": { value: 1 },
  type,
  title: { title: { value: title }, subtitle: null },
  "journal-title": venue ? { value: venue } : null,
  "publication-date": year ? { year: { value: String(year) }, month: null, day: null } : null,
  "external-ids": {
    "external-id": Object.entries({ doi, arxiv }).flatMap(([kind, ids = []]) =>
      [ids].flat().map((id) => ({
        "external-id-type": kind,
        "external-id-value": id,
        "external-id-relationship": "self",
      })),
    ),
  },
});

/** Each group is a summary, or a list of them. */
export const works = (orcid, ...groups) => ({
  [`v3.0/${orcid}/works`]: { group: groups.map((group) => ({ "work-summary": [group].flat() })) },
});

/** A publications folder with these files, two members, and stand-ins for both services. */
export async function createLab(replies, files = {}) {
  const server = await serve(replies);
  const folder = mkdtempSync(path.join(tmpdir(), "labsite-test-"));
  cleanups.push(() => rmSync(folder, { recursive: true }));
  const write = (name, text) => writeFileSync(path.resolve(folder, name), text);
  const read = (name) =>
    existsSync(path.resolve(folder, name)) ? readFileSync(path.resolve(folder, name), "utf8") : null;
  for (const [name, text] of Object.entries(files)) write(name, text);

  const members = { ferro: { ...member("Ilaria", "Ferro"), orcid: ILARIA }, brix: member("Odo", "Brix") };
  const cache = new Map();
  const context = {
    folder,
    read: async (file) => read(file),
    write: async (file, text) => write(file, text),
    readers: {
      list: async () => readdirSync(folder),
      text: async (name) => ({ file: `publications/${name}`, text: read(name) }),
    },
    lookup: async () => new Map(Object.entries(members)),
    cache: {
      get: (key) => JSON.parse(cache.get(key) ?? "null"),
      set: (key, value) => cache.set(key, JSON.stringify(value)),
    },
    progress: () => {},
    refusal: (cause) => new Error(cause),
  };
  const env = { DOI_URL: server.url, ORCID_URL: server.url };
  const run = async (action, input) => {
    const { outcomes } = await action(input, context, { env, clock: server.clock });
    return outcomes.map(({ kind, subject, text }) => `${kind} ${subject}: ${text}`);
  };
  return {
    ...server,
    members,
    cache,
    env,
    read,
    write,
    add: (ids) => run(addPapers, { ids }),
    sync: (input = {}) => run(syncPapers, input),
    /** As the site would list them. */
    async papers() {
      const bibs = Object.fromEntries(readdirSync(folder).map((name) => [name, read(name)]));
      const { papers, faults } = await publish(bibs, { members });
      expect(faults.filter((fault) => !fault.startsWith("warning"))).toEqual([]);
      return papers;
    },
  };
}
