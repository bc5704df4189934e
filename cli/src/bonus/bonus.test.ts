import { existsSync } from "node:fs";
import { readdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { createBackend } from "@labsite/api";
import { DATABASES, newDatabase } from "@labsite/api/testing";
import { todayIn } from "@labsite/shell";
import { Command } from "commander";
import { addBonusCommand } from "../commands/bonus";
import { semesterOn } from "./semester";

const NOW = semesterOn(todayIn("UTC"));
const COURSE = ["--course", "COURSE01"];

describe.each(DATABASES)("on %s", (kind) => {
  let database, backend, folder;
  beforeEach(async () => {
    database = await newDatabase(kind);
    folder = database.location.dataFolder;
    backend = createBackend({ ...database.location, log: () => {} });
    await writeFile(path.join(folder, "site.yaml"), "name: Lab\nurl: https://example.org/~lab/\n");
  });
  afterEach(() => backend.close().then(database.remove));

  async function runOn({ dataFolder, databaseUrl }, ...args) {
    let output = "";
    const spies = [
      jest.replaceProperty(process, "env", { ...process.env, DATABASE_URL: databaseUrl }).restore,
      ...[
        jest.spyOn(process.stdout, "write").mockImplementation((text) => (output += text)),
        jest.spyOn(console, "log").mockImplementation((line) => (output += `${line}\n`)),
        jest.spyOn(process.stderr, "write").mockImplementation(() => true),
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
    await expect(issue(1, "--sheet", sheet)).rejects.toThrow("already exists");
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
