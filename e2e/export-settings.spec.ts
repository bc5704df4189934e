import { appendFile, mkdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { existsSync } from "node:fs";
import { edit } from "./support/content";
import { crawl } from "./support/crawl";
import { serveFiles } from "./support/file-server";
import { copyOfSample, issueToken, labsite, scratch, startSite, warmDataFolder } from "./support/labsite";
import { hostStore } from "./support/store-host";
import { expect, open, test } from "./support/test";

// One lab with no public URL, exported to the root. Its people come from another host.
test.describe.configure({ mode: "serial" });

let content, data, folder, files, running, store, first;
const exportTo = (dir) =>
  labsite(["export", dir, "--content", content, "--data", data], { env: { API_URL: running.url } });

test.beforeAll(async () => {
  [content, data, folder] = await Promise.all([copyOfSample(), warmDataFolder(), scratch()]);
  const storeFolder = await scratch();
  await labsite(["publish", "people", "--to", storeFolder, "--content", content, "--data", data]);
  [files, store] = await Promise.all([serveFiles(folder), hostStore(storeFolder)]);
  await rm(`${content}/people`, { recursive: true });
  // Most of an export's time goes on the papers' pages.
  await rm(`${content}/publications`, { recursive: true });
  await appendFile(
    `${content}/site.yaml`,
    `
sections: { people: "${store.url}/people/" }
pages_off: [/accessibility]
form_origins: ["${files.origin}"]
redirects:
  /régi/oktatás.html: /education
  /staff: "/#members"
  /index.html: /
`,
  );
  await writeFile(`${content}/files/unlinked notes.txt`, "notes");
  await mkdir(`${folder}/research`);
  await writeFile(`${folder}/research/mine.txt`, "mine");
  running = await startSite({ content, data });
  first = await exportTo(folder);
});
test.afterAll(() => Promise.all([files.stop(), store.stop(), running.stop()]));

test("with no public URL it says so, and the site at the root has no dead link", async () => {
  expect(first).toMatchObject({ code: 0, stdout: expect.stringContaining("site.yaml has no url") });
  const { dead, pages } = await crawl(files.url, { slashRedirects: true });
  expect(dead.filter((line) => !line.startsWith("http://localhost/"))).toEqual([]);
  expect(pages).toBeGreaterThan(80);
  expect(existsSync(`${folder}/accessibility`)).toBe(false);
});

test("a section from elsewhere works, and reads stay here although API_URL is set", async ({ page }) => {
  const origins = new Set();
  page.on("request", (request) => origins.add(new URL(request.url()).origin));
  await open(page, `${files.url}/en/`);
  await page.locator("main a[href='/en/member/varhelyi']").first().click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Várhelyi");
  expect([...origins]).toEqual([files.origin]);
});

test("the bonus form takes its token from the link, and posts to the running site", async ({ page }) => {
  const token = await issueToken(data);
  await open(page, `${files.url}/education/VIHIAC07/bonus?token=${token}`);
  await expect(page.getByLabel("Token")).toHaveValue(token);
  await page.getByLabel("Neptun-kód").fill("AB12CD");
  const posted = page.waitForRequest((request) => request.method() === "POST");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("main").getByRole("status")).toContainText("A bónuszpontodat rögzítettük.");
  expect((await (await posted).allHeaders()).referer).toBeUndefined();
});

test("an old address leads on with its language and query, also without JavaScript", async ({
  page,
  browser,
}) => {
  await page.goto(`${files.url}/en/régi/oktatás.html?filter=msc`);
  await expect(page).toHaveURL(`${files.url}/en/education?filter=msc`);

  const plain = await browser.newPage({ javaScriptEnabled: false });
  await plain.goto(`${files.url}/staff`);
  await expect(plain).toHaveURL(`${files.url}/#members`);
  await plain.close();

  const rules = await readFile(`${folder}/.htaccess`, "utf8");
  expect(rules).toContain('RedirectMatch 301 "^/en/staff/?$" "/en/#members"');
  expect(rules).toMatch(/301 .*html.* "\/en\/education\/"/);
  expect(rules).not.toMatch(/301.*index/);
});

test("a second export removes only its own stale files, and skips unchanged downloads", async () => {
  const download = `${folder}/publications/files/halmai2022fail.pdf`;
  const before = await stat(download);
  const stale = ["publications/files/unlinked notes.txt", "en/consulting", "consulting/index.html"];
  const present = () => stale.filter((file) => existsSync(`${folder}/${file}`));
  expect(present()).toEqual(stale);
  await rm(`${content}/files/unlinked notes.txt`);
  await edit(`${content}/site.yaml`, "[/accessibility]", "[/accessibility, /consulting]");

  expect(await exportTo(folder)).toMatchObject({ code: 0 });
  expect(present()).toEqual([]);
  expect(await readFile(`${folder}/research/mine.txt`, "utf8")).toBe("mine");
  expect((await stat(download)).ctimeMs).toBe(before.ctimeMs);
});

test("a folder that holds the content, or a section that is out of reach, is refused", async () => {
  expect(await exportTo(`${content}/..`)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("holds the content folder"),
  });
  store.mode = "refuses";
  expect(await exportTo(folder)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("The section people cannot be exported"),
  });
  expect(existsSync(`${folder}/member/varhelyi/index.html`)).toBe(true);
});
