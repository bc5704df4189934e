import { createBackend } from "../create-backend";
import { revokeTokens } from "../ledger/amend-ledger";
import { issueTokens } from "../ledger/issue-tokens";
import { openLedger } from "../ledger/open-ledger";
import { listPoints } from "../ledger/read-ledger";
import { redeemToken } from "../ledger/redeem-token";
import { DATABASES, newDatabase } from "../ledger/test-databases.test-support";
import { FAILURES_PER_STUDENT, GUESSES_PER_ADDRESS } from "./create-failure-limiter";

const semester = "2026-27-1";
const OPEN = { COURSE01: { closed: false }, "COURSE01-EN": { closed: false } };
const student = (index) => `S${String(index).padStart(5, "0")}`;

describe.each(DATABASES)("on %s", (kind) => {
  let database, ledger, backend, log;
  beforeEach(async () => {
    database = await newDatabase(kind);
    ledger = await openLedger(database.location);
    log = [];
    backend = createBackend({ ...database.location, log: (line) => log.push(line) });
  });
  afterEach(async () => {
    await Promise.all([backend.close(), ledger.close()]);
    await database.remove();
  });

  const issue = (count, more = {}) =>
    issueTokens(ledger, { courseId: "COURSE01", semester, count, timeZone: "Europe/Budapest", ...more });
  const send = (neptun, token, forms = OPEN) =>
    backend.redeem({ body: { neptun, token }, address: "192.0.2.1", records: () => forms });
  const status = async (...args) => (await send(...args)).status;
  const holders = async () => (await listPoints(ledger, { semester })).map(({ neptun }) => neptun);

  test("a token counts once: its student may retry, however it is typed, and another gets 409", async () => {
    const [token] = await issue(1);
    expect(await send("ab12cd", token)).toEqual({ status: 200, body: { status: "success" } });
    expect(await status(" AB12CD ", token.toLowerCase().replaceAll("-", " – "))).toBe(200);
    expect(await send("EF34GH", token)).toMatchObject({ status: 409, body: { status: "forbidden" } });
    expect(await holders()).toEqual(["AB12CD"]);
  });

  test("on a site with another course's form, the reply names the token's course", async () => {
    const [token] = await issue(1, { courseId: "COURSE02-EN" });
    expect((await send("AB12CD", token)).body).toEqual({ status: "success", tokenCourse: "COURSE02" });
  });

  test("submissions to a ledger with no tokens are pointed out in the log, once", async () => {
    await Promise.all([send("AB12CD", "good"), send("EF34GH", "good")]);
    expect(log).toEqual([expect.stringMatching(/holds none.*bonus restore/)]);
  });

  test("a malformed submission gets 400 and leaves the token unused", async () => {
    const [token] = await issue(1);
    const neptuns = ["AB12C", "AB12CDE", "ÁB12CD", "AB12ß", "=1+1+1", 123456, true, null];
    const tokens = ["", "-", "\0", "' or 1=1 --", [token], true];
    const bodies = [null, "x", [], ...neptuns.map((neptun) => ({ neptun, token }))];
    for (const body of [...bodies, ...tokens.map((token, index) => ({ neptun: student(index), token }))]) {
      expect(await backend.redeem({ body, address: "", records: () => OPEN })).toMatchObject({
        status: 400,
        body: { status: "bad_request", message: expect.any(String) },
      });
    }
    expect(await holders()).toEqual([]);
  });

  test("a revoked or expired token gets 400", async () => {
    const [[revoked], [expired]] = [await issue(1), await issue(1, { lastDay: "2020-01-01" })];
    await revokeTokens(ledger, { token: revoked }, false);
    expect([await status("AB12CD", revoked), await status("AB12CD", expired)]).toEqual([400, 400]);
  });

  test("a token works until its last day ends in the site's time zone", async () => {
    const [token] = await issue(1, { lastDay: "2027-06-01" });
    const at = (time) => redeemToken(ledger, { neptun: "AB12CD", token }, () => false, new Date(time));
    expect(await at("2027-06-01T22:00:00Z")).toBe("withdrawn");
    expect(await at("2027-06-01T21:59:59Z")).toEqual({ recordedFor: "COURSE01" });
    expect(await at("2027-06-01T22:00:05Z")).toEqual({ recordedFor: "COURSE01" });
  });

  test("closing a form refuses the tokens of its course and its twin, and no others", async () => {
    const [[own], [twins]] = [await issue(1), await issue(1, { courseId: "COURSE01-EN" })];
    const closed = { ...OPEN, "COURSE01-EN": { closed: true } };
    expect([await status("AB12CD", own, closed), await status("AB12CD", twins, closed)]).toEqual([400, 400]);
    expect(await status("AB12CD", own, null)).toBe(503);
    expect(await status("AB12CD", own, { COURSE01: { closed: "no" } })).toBe(503);
    expect(await holders()).toEqual([]);
    expect(await status("AB12CD", own, { ...OPEN, COURSE02: { closed: true } })).toBe(200);
  });

  test("when 100 students race for a token, one gets the point and the rest 409", async () => {
    const [token] = await issue(1);
    const statuses = await Promise.all(
      Array.from({ length: 100 }, (_, index) => status(student(index), token)),
    );
    expect(statuses.toSorted()).toEqual([200, ...Array(99).fill(409)]);
    expect(await holders()).toEqual([student(statuses.indexOf(200))]);
  });

  test("guessing in a student's name gets 429, yet that student's token works", async () => {
    const [token] = await issue(1);
    for (let guess = 0; guess < FAILURES_PER_STUDENT; guess++)
      expect(await status("AB12CD", "guess")).toBe(400);
    const refused = await send("AB12CD", "guess");
    expect(refused.status).toBe(429);
    expect(refused.retryAfterSeconds).toBeGreaterThan(0);
    expect(await status("EF34GH", "typo")).toBe(400);
    expect(await status("AB12CD", token)).toBe(200);
  });

  test("guessing under changing names gets 429, yet the hall's tokens work", async () => {
    const [token] = await issue(1);
    for (let guess = 0; guess < GUESSES_PER_ADDRESS; guess++) await send(student(guess), "guess");
    expect(await status("NEW001", "guess")).toBe(429);
    expect(await status("AB12CD", token)).toBe(200);
    expect(await status("EF34GH", token)).toBe(409);
  });

  test("when its queries fail it answers 503, logs once with no secret, and then recovers", async () => {
    const [token] = await issue(1);
    await database.execute("alter table bonus_tokens rename to away");
    expect([await status("AB12CD", token), await status("AB12CD", token)]).toEqual([503, 503]);
    expect(await backend.fault()).toContain("not available");
    await database.execute("alter table away rename to bonus_tokens");
    expect(await status("AB12CD", token)).toBe(200);
    expect(log).toEqual([expect.stringContaining("not available"), expect.stringContaining("works again")]);
    expect(await backend.fault()).toBeNull();
    expect(log.join()).not.toMatch(new RegExp(`AB12CD|${token}`));
  });
});

test("while another process holds SQLite, a submission waits without blocking, and is then committed", async () => {
  const database = await newDatabase("SQLite");
  const ledger = await openLedger(database.location);
  const [token] = await issueTokens(ledger, { courseId: "COURSE01", semester, count: 1, timeZone: "UTC" });
  await database.takeDown();
  const outcome = redeemToken(ledger, { neptun: "AB12CD", token }, () => false);
  setTimeout(database.bringUp, 50);
  expect(await outcome).toEqual({ recordedFor: "COURSE01" });
  const reader = await openLedger(database.location);
  expect(await listPoints(reader, { semester })).toHaveLength(1);
  await Promise.all([reader.close(), ledger.close()]);
  await database.remove();
});
