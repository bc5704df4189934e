import { copyFileSync, existsSync, readFileSync, statSync, truncateSync, writeFileSync } from "node:fs";
import path from "node:path";
import { createBackend } from "../create-backend";
import { backUpLedger, restoreLedger } from "./copy-ledger";
import { issueTokens } from "./issue-tokens";
import { sqliteFile } from "./ledger";
import { withLedger } from "./open-ledger";
import { listPoints } from "./read-ledger";
import { newDatabase } from "./test-databases.test-support";

let source, database, backend, backup, file, token, log;
const start = () => (backend = createBackend({ ...database.location, log: (line) => log.push(line) }));
const redeem = async () =>
  (await backend.redeem({ body: { neptun: "AB12CD", token }, address: "", records: () => ({}) })).status;

beforeAll(async () => {
  source = await newDatabase("SQLite");
  backup = path.join(source.location.dataFolder, "backup.sqlite");
  await withLedger({ ...source.location, create: true }, async (ledger) => {
    [token] = await issueTokens(ledger, {
      courseId: "COURSE01",
      semester: "2026-27-1",
      count: 300,
      timeZone: "UTC",
    });
    await backUpLedger(ledger, backup);
  });
});
afterAll(() => source.remove());
beforeEach(async () => {
  database = await newDatabase("SQLite");
  file = sqliteFile(database.location.dataFolder);
  log = [];
});
afterEach(() => backend.close().then(database.remove));

test.each([
  ["cut in half", "is damaged", () => truncateSync(file, statSync(file).size / 2)],
  [
    "zeroed in its middle",
    "is damaged",
    () => writeFileSync(file, readFileSync(file).fill(0, 40_960, 45_056)),
  ],
  ["not a database", "is damaged", () => writeFileSync(file, "not a database ".repeat(100))],
  ["emptied", "has been emptied", () => truncateSync(file)],
])(
  "a ledger that is %s is announced, takes no token, and is mended by a restore",
  async (_, state, damage) => {
    copyFileSync(backup, file);
    damage();
    start();
    expect(await redeem()).toBe(503);
    expect(await backend.fault()).toContain("bonus restore");
    expect(log).toEqual([expect.stringMatching(`${state}.*bonus restore`)]);
    await expect(withLedger(database.location, () => {})).rejects.toThrow(state);

    const { tokens, damagedFile } = await restoreLedger(database.location, backup);
    expect([tokens, existsSync(damagedFile)]).toEqual([300, true]);
    expect([await redeem(), await backend.fault()]).toEqual([200, null]);
    expect(await withLedger(database.location, (ledger) => listPoints(ledger, {}))).toHaveLength(1);
  },
);

test("a ledger that is cut while the site has it open is noticed", async () => {
  copyFileSync(backup, file);
  start();
  expect([await redeem(), await backend.fault()]).toEqual([200, null]);
  truncateSync(file, statSync(file).size / 2);
  expect(await redeem()).toBe(503);
  expect(await backend.fault()).toContain("damaged");
});

test("a site that has issued no token is healthy, and gets no ledger", async () => {
  expect([await start().fault(), existsSync(file), log]).toEqual([null, false, []]);
});
