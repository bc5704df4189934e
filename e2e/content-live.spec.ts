import { readFile } from "node:fs/promises";
import path from "node:path";
import { expect, test } from "@playwright/test";
import { copyOfSample, labsite, SAMPLE, startSite } from "./support/labsite";
import { get, put } from "./support/probe";

test.describe.configure({ mode: "serial" });

let content: string;
let site: Awaited<ReturnType<typeof startSite>>;

test.beforeAll(async () => {
  content = await copyOfSample();
  site = await startSite({ content });
});
test.afterAll(() => site.stop());

const textOf = async (url: string) => (await get(site, url)).text;
const save = (file: string, text: string) => put(content, file, text);

test("a new page goes live, and stays up while its file is faulty", async () => {
  await save("research/pages/news.md", "# First news");
  await expect.poll(() => textOf("/en/news")).toContain("First news");

  await save("research/pages/news.md", "---\ntitel: A\n---\n# Second news");
  await expect.poll(site.log).toContain('news.md:2: error: Unknown key "titel"');
  expect(await textOf("/en/news")).toContain("First news");

  await save("research/pages/news.md", "# Third news");
  await expect.poll(() => textOf("/en/news")).toContain("Third news");
});

test("a new member is linked from a paper that was there before", async () => {
  await save("publications/new.bib", "@article{new, author={Zoe Quill}, title={Quills}, year=2026}");
  await expect.poll(() => textOf("/publications/year/2026")).toContain("Quills");
  await save("people/members/quill.yaml", "family_name: Quill\ngiven_name: Zoe");
  await expect.poll(() => textOf("/publications/year/2026")).toContain('href="/member/quill"');
});

test("site.yaml's redirects and sections apply with no restart, and a faulty one changes nothing", async () => {
  const settings = await readFile(path.join(content, "site.yaml"), "utf8");
  const unchanged = settings.replace(/^(redirects|sections):.*(\n .*)*/gm, "");
  await save("site.yaml", `${unchanged}\nredirects:\n  /old.html: /contact\nsections:\n  students: off\n`);
  await expect.poll(async () => (await get(site, "/old.html")).headers.location).toBe("/contact");
  // Education's /education/:courseId matches this path too.
  expect((await get(site, "/education/projects")).status).toBe(404);
  expect(await textOf("/education")).not.toContain('href="/education/projects"');

  await save("site.yaml", "name: [");
  await expect.poll(site.log).toContain("site.yaml:1: error: Not valid YAML");
  expect((await get(site, "/old.html")).status).toBe(301);
});

test("a second start on the data folder is refused, and changes nothing", async () => {
  const current = () => readFile(path.join(site.data, "store/research/section.json"), "utf8");
  const before = await current();
  expect(await labsite(["start", "--port", "0", "--content", SAMPLE, "--data", site.data])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("Another labsite start is using the data folder"),
  });
  expect(await current()).toBe(before);
});

test("a restart with faulty content prints the errors, and serves the last good releases and settings", async () => {
  await save("people/members/quill.yaml", "emial: a@example.org");
  await site.stop("SIGKILL");
  site = await startSite({ content, data: site.data });
  expect(site.log()).toMatch(/quill\.yaml:1: error: Unknown key "emial"[^]*last good settings/);
  expect(await textOf("/en/member/quill")).toContain("Quill");
  expect((await get(site, "/old.html")).status).toBe(301);
});

test("a new sub-path is printed", async () => {
  await save("site.yaml", "name: Lab\nurl: https://example.org/~lab/");
  await expect.poll(site.log).toContain(`English: ${site.url}/~lab/en/`);
  expect((await get(site, "/~lab/en/news")).status).toBe(200);
});
