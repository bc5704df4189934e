import { existsSync } from "node:fs";
import { readdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { createBackend } from "@labsite/api";
import { DATABASES, newDatabase } from "@labsite/api/testing";
import { Command } from "commander";
import { addBonusCommand } from "../commands/bonus";

jest.mock("./read-site", () => ({
  readSite: async ({ content }) => ({
    settings: jest.requireActual("@labsite/publisher").readSiteSettings(content),
    records: (kind) => ({ course: { COURSE01: { semesters: [2] } } })[kind],
  }),
}));

const NOW = "2026-27-2";
const setDay = (day) => jest.setSystemTime(new Date(`${day}T10:00:00Z`));
const TIMERS = [
  "setTimeout",
  "clearTimeout",
  "setInterval",
  "clearInterval",
  "setImmediate",
  "clearImmediate",
];
const COURSE = ["--course", "COURSE01"];

describe.each(DATABASES)("on %s", (kind) => {
  let database, backend, folder, notes;
  beforeEach(async () => {
    jest.useFakeTimers({ doNotFake: [...TIMERS, "nextTick", "queueMicrotask", "performance"] });
    setDay("2027-03-01");
    database = await newDatabase(kind);
    folder = database.location.dataFolder;
    backend = createBackend({ ...database.location, log: () => {} });
    await writeFile(path.join(folder, "site.yaml"), "name: Lab\nurl: https://example.org/~lab/\n");
  });
  afterEach(() => backend.close().then(database.remove).finally(jest.useRealTimers));

  async function runOn({ dataFolder, databaseUrl }, ...args) {
    let output = (notes = "");
    const spies = [
      jest.replaceProperty(process, "env", { ...process.env, DATABASE_URL: databaseUrl }).restore,
      ...[
        jest.spyOn(process.stdout, "write").mockImplementation((text) => (output += text)),
        jest.spyOn(console, "log").mockImplementation((line) => (output += `${line}\n`)),
        jest.spyOn(process.stderr, "write").mockImplementation((text) => (notes += text)),
      ].map((spy) => spy.mockRestore),
    ];
    const program = new Command().exitOverride();
    addBonusCommand(program);
    await program
      .parseAsync(["bonus", ...args, "--data", dataFolder, "--content", folder], { from: "user" })
      .finally(() => spies.forEach((restore) => restore()));
    return output.trimEnd().split("\n");
  }
  const run = (...args) => runOn(database.location, ...args);
  const issue = async (count, ...args) =>
    (await run("issue", ...COURSE, "--count", String(count), ...args))
      .slice(1)
      .map((row) => row.split(",")[0]);
  const redeem = async (neptun, token) =>
    (await backend.redeem({ body: { neptun, token }, address: "", records: () => ({}) })).status;
  const totals = async (...args) => (await run("export", ...COURSE, ...args)).slice(1);
  const everythingStored = async () =>
    (
      await Promise.all((await readdir(folder)).map((name) => readFile(path.join(folder, name), "latin1")))
    ).join();

  test("issue prints each token with its form's address, and stores neither", async () => {
    const [header, row] = await run("issue", "--course", "course01-en", "--count", "1");
    const [token, url] = row.split(",");
    expect([header, url]).toEqual([
      "token,url",
      `https://example.org/~lab/education/COURSE01-EN/bonus?token=${token}`,
    ]);
    await run("backup", path.join(folder, "copy"));
    expect(await everythingStored()).not.toMatch(new RegExp(token.replaceAll("-", "-?")));
  });

  test("export adds up twins, in the latest semester unless told another", async () => {
    const tokens = [
      ...(await issue(2)),
      ...(await issue(1, "--course", "COURSE01-EN", "--label", "=Week 1")),
    ];
    const [old] = await issue(1, "--semester", "2019/20/1");
    for (const [index, neptun] of ["EF34GH", "AB12CD", "ab12cd"].entries())
      await redeem(neptun, tokens[index]);
    await redeem("OLD001", old);
    expect(await totals()).toEqual([`AB12CD,2,${NOW}`, `EF34GH,1,${NOW}`]);
    expect(await totals("--semester", "2019-20-1")).toEqual(["OLD001,1,2019-20-1"]);
    expect(await totals("--detail")).toContainEqual(
      expect.stringContaining(`AB12CD,COURSE01-EN,${NOW},'=Week 1,`),
    );
    await expect(totals("--semester", "2018-19-1")).rejects.toThrow("no tokens in 2018-19-1");
  });

  test("tokens printed before their course begins count with its others", async () => {
    setDay("2027-01-25");
    await redeem("AAA111", (await issue(1, "--expires", "2027-03-07"))[0]);
    expect(notes).toContain(`in ${NOW}.`);
    setDay("2027-03-01");
    await redeem("BBB222", (await issue(1))[0]);
    expect(await run("purge", "--semester", "2026-27-1")).toEqual([expect.stringContaining("Deleted 0")]);
    expect([await totals(), notes]).toEqual([[`AAA111,1,${NOW}`, `BBB222,1,${NOW}`], ""]);
  });

  test.each([
    [["--expires", "2027-03-07"], "2027-01-25", "last until 2027-03-07"],
    [[], "2027-02-15", `earned in ${NOW}`],
    [[], "2027-01-25", `runs in ${NOW}`],
  ])(
    "a point filed too early (%j, earned on %s) is named by export, and stops a purge",
    async (flags, day, why) => {
      setDay("2027-01-25");
      const [token] = await issue(1, "--semester", "2026-27-1", ...flags);
      setDay(day);
      await redeem("AAA111", token);
      setDay("2027-03-01");
      await issue(1);
      expect([await totals(), notes]).toEqual([
        [],
        expect.stringContaining("Left out: 1 point in 2026-27-1"),
      ]);
      await expect(run("purge", "--semester", "2026-27-1")).rejects.toThrow(why);
      await expect(run("reassign", ...COURSE, "--from", "AAA111", "--to", "BBB222")).rejects.toMatchObject({
        remedy: expect.stringContaining("2026-27-1"),
      });
      expect([await totals("--semester", "all"), notes]).toEqual([["AAA111,1,2026-27-1"], ""]);
      await run("purge", "--semester", "2026-27-1", "--force");
      expect(await totals("--semester", "all")).toEqual([]);
    },
  );

  test("revoke and purge of a twin say what they hit, and spare the other course", async () => {
    const twin = ["--course", "COURSE01-EN"];
    await redeem("HUN111", (await issue(1, "--label", "L"))[0]);
    await expect(run("revoke", ...twin, "--label", "L")).rejects.toMatchObject({
      remedy: expect.stringContaining(`COURSE01 in ${NOW}`),
    });
    setDay("2027-03-02");
    await redeem("ENG111", (await issue(1, ...twin, "--label", "L"))[0]);
    const revoke = ["revoke", ...twin, "--label", "L", "--with-points"];
    await run(...revoke, "--dry-run");
    expect(notes).toMatch(
      /^To revoke:\n {2}COURSE01-EN, 2026-27-2, "L": 1 token, 1 point\nNot touched.*\n {2}COURSE01,/,
    );
    await run("purge", "--semester", NOW, "--force", "--dry-run");
    expect(await totals()).toHaveLength(2);

    expect(await run(...revoke)).toEqual(["Revoked 1 token."]);
    expect([await totals(), notes]).toEqual([
      [`HUN111,1,${NOW}`],
      expect.stringContaining("1 revoked point"),
    ]);
    expect(await run("list")).toEqual([
      "course,semester,label,tokens,points,revoked",
      `COURSE01,${NOW},L,1,1,0`,
      `COURSE01-EN,${NOW},L,1,0,1`,
    ]);
    await run("purge", "--semester", NOW, "--force", ...twin);
    expect(await run("list")).toHaveLength(2);
  });

  test("undo brings back the points and tokens of the latest revocation only", async () => {
    const [used, unused, leaked] = await issue(3, "--label", "L");
    const batch = ["revoke", ...COURSE, "--label", "L"];
    await redeem("AB12CD", used);
    await expect(run(...batch, "--undo")).rejects.toThrow("None of those");
    await run("revoke", "--token", leaked);
    setDay("2027-03-02");
    await run(...batch, "--with-points");
    expect(await run(...batch, "--with-points", "--undo")).toEqual([
      expect.stringContaining("2 tokens, 1 point"),
    ]);
    expect(notes).toContain("still holds 1 token");
    expect([await redeem("EF34GH", unused), await redeem("EF34GH", leaked)]).toEqual([200, 400]);
    expect(await totals()).toEqual([`AB12CD,1,${NOW}`, `EF34GH,1,${NOW}`]);
  });

  test("reassign moves one point, and a code's several only when told", async () => {
    const tokens = await issue(3);
    for (const token of tokens) await redeem("WRONG1", token);
    const from = ["reassign", ...COURSE, "--from", "wrong1", "--to", "right1"];
    await expect(run(...from)).rejects.toThrow("3 points");
    await run("reassign", "--token", tokens[0], "--to", "OTHER1");
    await run(...from, "--all");
    expect(await totals()).toEqual([`OTHER1,1,${NOW}`, `RIGHT1,2,${NOW}`]);
  });

  test("revoke withdraws only that batch, and earned points only when told", async () => {
    const [[used, unused], [other]] = [await issue(2, "--label", "Első"), await issue(1, "--label", "Other")];
    await redeem("AB12CD", used);
    await expect(run("revoke", ...COURSE)).rejects.toThrow("not clear");
    await run("revoke", ...COURSE, "--label", "Első".normalize("NFD"));
    expect([await redeem("EF34GH", unused), await redeem("EF34GH", other)]).toEqual([400, 200]);
    expect(await totals()).toHaveLength(2);
    await run("revoke", "--token", used, "--with-points");
    expect(await totals()).toEqual([`EF34GH,1,${NOW}`]);
    expect(await redeem("AB12CD", used)).toBe(400);
  });

  test("purge leaves no trace of a finished semester's codes, and spares the running one", async () => {
    await redeem("OLD001", (await issue(1, "--semester", "2019-20-1"))[0]);
    await redeem("AB12CD", (await issue(1))[0]);
    await expect(run("purge", "--semester", NOW)).rejects.toThrow("has not ended");
    await run("purge", "--semester", "2019-20-1");
    await expect(totals("--semester", "2019-20-1")).rejects.toThrow("no tokens");
    expect(await totals()).toEqual([`AB12CD,1,${NOW}`]);
    expect(await everythingStored()).not.toContain("OLD001");
  });

  test("a backup restores into an empty ledger, and neither command overwrites anything", async () => {
    await redeem("AB12CD", (await issue(600))[0]);
    const [file, other] = [path.join(folder, "backup.sqlite"), await newDatabase(kind)];
    await run("backup", file);
    await expect(run("backup", file)).rejects.toThrow("already exists");
    await expect(run("restore", file)).rejects.toThrow("already holds");
    await expect(runOn(other.location, "restore", path.join(folder, "site.yaml"))).rejects.toThrow(
      "Cannot restore",
    );
    expect(await runOn(other.location, "restore", file)).toEqual([expect.stringContaining("600 tokens")]);
    expect(await runOn(other.location, "export", ...COURSE, "--detail")).toEqual(
      await run("export", ...COURSE, "--detail"),
    );
    await other.remove();
  });

  test("the sheet has a slip for each token, with the label as text, and is never overwritten", async () => {
    const sheet = path.join(folder, "slips.html");
    const tokens = await issue(2, "--sheet", sheet, "--label", "<b>");
    await expect(issue(1, "--sheet", sheet)).rejects.toMatchObject({
      message: `${sheet} already exists.`,
      remedy: "Choose another name.",
    });
    await expect(issue(1, "--sheet", path.join(folder, "none/slips.html"))).rejects.toThrow("no folder");
    const html = await readFile(sheet, "utf8");
    expect([...html.matchAll(/<svg.*?class="token">([^<]+)/gs)].map((slip) => slip[1])).toEqual(tokens);
    expect(html).not.toContain("<b>");
  });

  test.each([
    ["hu", "COURSE01", "Bónuszpont"],
    ["hu", "COURSE01-EN", "Bonus point"],
    ["en", "COURSE01", "Bonus point"],
  ])("where the default is %s, the slips of %s are in their form's language", async (lang, course, title) => {
    await writeFile(path.join(folder, "site.yaml"), `name: Lab\ndefault_language: ${lang}`);
    await issue(1, "--course", course, "--sheet", path.join(folder, "slips.html"));
    expect(await readFile(path.join(folder, "slips.html"), "utf8")).toContain(`<h2>${title}`);
  });

  test.each([
    ["--count", "10001", "Cannot issue"],
    ["--count", "1.5", "Cannot issue"],
    ["--course", "../x", "not a course code"],
    ["--expires", "03/04/2027", "ambiguous"],
    ["--sheet", "slips.pdf", "web page"],
  ])("issue with %s %s says why not, and makes nothing", async (flag, value, cause) => {
    await expect(issue(1, flag, value)).rejects.toThrow(cause);
    await expect(totals()).rejects.toThrow(/no bonus ledger|has no tokens/);
    expect(existsSync(path.join(folder, "bonus.sqlite"))).toBe(false);
  });
});
