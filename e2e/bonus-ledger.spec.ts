import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { text } from "node:stream/consumers";
import { DATABASES, newDatabase } from "../api/src/ledger/test-databases.test-support";
import { BIN, labsite, SAMPLE, scratch, startSite, warmDataFolder } from "./support/labsite";
import { expect, test } from "./support/test";

const student = (prefix: string, index: number) => prefix + String(index).padStart(5, "0");

for (const kind of DATABASES) {
  test.describe(`the running site on ${kind}`, () => {
    test.describe.configure({ mode: "serial" });
    let database, site;
    const env = () => ({ DATABASE_URL: database.location.databaseUrl });
    const start = async () => (site = await startSite({ data: database.location.dataFolder, env: env() }));

    test.beforeAll(async () => {
      database = await newDatabase(kind);
      await warmDataFolder(database.location.dataFolder);
      await start();
    });
    test.afterAll(async () => {
      await site?.stop();
      await database.remove();
    });

    /** The first cell of each row under the header. */
    async function bonus(...args: string[]) {
      const folders = ["--data", database.location.dataFolder, "--content", SAMPLE];
      const { code, stdout, stderr } = await labsite(["bonus", ...args, "--course", "VIHIAC07", ...folders], {
        env: env(),
      });
      expect(code, stderr).toBe(0);
      return stdout
        .trim()
        .split("\n")
        .slice(1)
        .map((row) => row.split(",")[0]);
    }
    const issue = (count: number) => bonus("issue", "--count", String(count));
    const points = async (prefix: string) =>
      (await bonus("export", "--detail")).filter((code) => code.startsWith(prefix));
    const post = (neptun: string, token: string) =>
      fetch(`${site.url}/v1/bonus-point`, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify({ neptun, token }),
      });
    const redeem = async (neptun: string, token: string) => (await post(neptun, token)).status;

    test("when commands race to make the ledger, and 100 students for a token, there is one point", async () => {
      const [[token]] = await Promise.all([issue(1), issue(1), issue(1)]);
      const statuses = await Promise.all(
        Array.from({ length: 100 }, (_, index) => redeem(student("R", index), token)),
      );
      expect(statuses.toSorted()).toEqual([200, ...Array(99).fill(409)]);
      expect(await points("R")).toEqual([student("R", statuses.indexOf(200))]);
    });

    test("after a guesser gets 429, 300 tokens from the same address all succeed, beside a command", async () => {
      const tokens = await issue(300);
      const guesses = await Promise.all(
        Array.from({ length: 150 }, (_, index) => post(student("H", index % 25), "AAAA")),
      );
      const refused = guesses.find(({ status }) => status === 429);
      expect(Number(refused?.headers.get("retry-after"))).toBeGreaterThan(0);

      const [, ...statuses] = await Promise.all([
        issue(1000),
        ...tokens.map((token, index) => redeem(student("H", index), token)),
      ]);
      expect(statuses).toEqual(Array(300).fill(200));
      expect(await points("H")).toEqual(tokens.map((_, index) => student("H", index)));
      expect(site.log()).not.toMatch(new RegExp(`H000|${tokens[0]}`));
    });

    test("while the database is down the call fails and the pages work; then it recovers", async () => {
      const [token] = await issue(1);
      await database.takeDown();
      const failing = post("D00000", token);
      for (const path of ["/", "/education/VIHIAC07/bonus", "/v1/publications/0"]) {
        expect((await fetch(site.url + path)).status).toBe(200);
      }
      expect((await failing).status).toBe(503);
      expect(await (await failing).json()).toEqual({ message: expect.any(String) });
      await database.bringUp();
      expect(await redeem("D00000", token)).toBe(200);
      expect(await points("D")).toEqual(["D00000"]);
    });

    test("after kill -9 every acknowledged point is there, and retrying doubles none", async () => {
      const tokens = await issue(200);
      const acknowledged: string[] = [];
      const waiting = tokens.entries();
      let killed;
      async function sendUntilKilled() {
        for (const [index, token] of waiting) {
          if ((await redeem(student("K", index), token).catch(() => 0)) !== 200) return;
          if (acknowledged.push(student("K", index)) === 60) killed = site.stop("SIGKILL");
        }
      }
      await Promise.all(Array.from({ length: 20 }, sendUntilKilled));
      await killed;
      expect(acknowledged.length).toBeGreaterThanOrEqual(60);
      expect(acknowledged.length).toBeLessThan(200);
      expect(await points("K")).toEqual(expect.arrayContaining(acknowledged));

      await start();
      const retried = await Promise.all(tokens.map((token, index) => redeem(student("K", index), token)));
      expect(retried).toEqual(Array(200).fill(200));
      expect(await points("K")).toEqual(tokens.map((_, index) => student("K", index)));
    });
  });
}

test("when the reader of the tokens leaves early, the sheet is still written, with no stack trace", async () => {
  const cwd = await scratch();
  const args = ["--course", "VIHIAC07", "--count", "2", "--sheet", "slips.html", "--content", SAMPLE];
  const child = spawn(process.execPath, [BIN, "bonus", "issue", ...args], { cwd, env: {} });
  child.stdout.destroy();
  const [stderr, [code]] = await Promise.all([text(child.stderr), once(child, "exit")]);
  expect([code, stderr]).toEqual([0, expect.not.stringContaining("EPIPE")]);
  // No site has run here, and on any day the semester is the course's own: spring.
  expect(stderr).toMatch(/for VIHIAC07 in \d{4}-\d{2}-2\./);
  expect((await readFile(`${cwd}/slips.html`, "utf8")).match(/class="token"/g)).toHaveLength(2);
});
