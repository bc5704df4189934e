import { execFile } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";

const BIN = path.resolve(__dirname, "../../bin/labsite.cjs");
const ORCID = "0000-0002-1825-0097";
const REPLIES = {
  "/10.5555/locks": {
    DOI: "10.5555/locks",
    title: "Locks",
    author: [{ given: "Anna", family: "Kiss" }],
    issued: { "date-parts": [[2026]] },
  },
  [`/v3.0/${ORCID}/works`]: {
    group: [
      {
        "work-summary": [
          {
            "put-code": 1,
            "external-ids": {
              "external-id": [{ "external-id-type": "doi", "external-id-value": "10.5555/locks" }],
            },
          },
        ],
      },
    ],
  },
};

const server = createServer(({ url }, response) =>
  response.writeHead(REPLIES[url] ? 200 : 404).end(JSON.stringify(REPLIES[url])),
);
let lab;

beforeAll(() => once(server.listen(0, "127.0.0.1"), "listening"));
afterAll(() => void server.close());
beforeEach(() => {
  lab = mkdtempSync(path.join(tmpdir(), "labsite-test-"));
  mkdirSync(path.join(lab, "content/people/members"), { recursive: true });
  writeFileSync(path.join(lab, "content/site.yaml"), "name: Lab");
  writeFileSync(
    path.join(lab, "content/people/members/kiss.yaml"),
    `family_name: Kiss\norcid: orcid.org/${ORCID}`,
  );
});
afterEach(() => rmSync(lab, { recursive: true }));

/** Runs the built command, with both services at the stand-in. */
function papers(args, input = "") {
  const url = `http://127.0.0.1:${server.address().port}`;
  const options = { cwd: lab, env: { ...process.env, DOI_URL: url, ORCID_URL: url } };
  return new Promise((resolve) => {
    const done = (error, out, errors) => resolve({ status: error?.code ?? 0, out, errors });
    execFile(process.execPath, [BIN, "papers", ...args], options, done).stdin.end(input);
  });
}

test("add reads standard input, and a bad id makes the exit status 1", async () => {
  expect(await papers(["add"], "10.5555/none\ndoi:10.5555/locks.\n")).toEqual({
    status: 1,
    out: expect.stringMatching(
      /^added {3}kiss2026locks: Kiss \(2026\) Locks\n.*: 1 added, 0 skipped, 1 failed\.\n$/,
    ),
    errors: expect.stringMatching(/^failed {2}10.5555\/none: /),
  });
  expect(readFileSync(path.join(lab, "content/publications/added.bib"), "utf8")).toContain("{kiss2026locks,");
}, 30_000);

test("sync finds the members in their files, and a dry run makes no file or folder", async () => {
  const made = () => [".labsite", "content/publications"].filter((name) => existsSync(path.join(lab, name)));
  expect((await papers(["sync", "--dry-run"])).out).toContain("1 added, 0 changed, 0 removed");
  expect(made()).toEqual([]);
  expect(await papers(["sync"])).toMatchObject({ status: 0, errors: "" });
  expect(made()).toHaveLength(2);
}, 30_000);
