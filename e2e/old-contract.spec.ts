import { cp } from "node:fs/promises";
import path from "node:path";
import { labsite, ROOT, scratch, startSite } from "./support/labsite";
import { bareContent, currentRelease, get, healthOf, put } from "./support/probe";
import { expect, open, test } from "./support/test";

const FIXTURE = path.join(ROOT, "e2e/fixtures/contract-1");

/** Publishes the frozen build and content module with today's command. */
async function publishAgain(content: string) {
  const [from, store] = [await scratch(), await scratch()];
  const { build } = await currentRelease(path.join(FIXTURE, "store"), "veteran");
  await cp(path.join(FIXTURE, "store/veteran/builds", build), from, { recursive: true });
  await cp(path.join(FIXTURE, "content.cjs"), path.join(from, "content.cjs"));
  await cp(path.join(FIXTURE, "content"), content, { recursive: true });
  const result = await labsite(["publish", "veteran", "--from", from, "--to", store, "--content", content]);
  expect(result).toMatchObject({ code: 0, stderr: "" });
  return store;
}

const STORES = {
  "a release published under contract 1": async () => path.join(FIXTURE, "store"),
  "a build of contract 1, published today": publishAgain,
};

for (const [title, storeFor] of Object.entries(STORES)) {
  test.describe(title, () => {
    let site: Awaited<ReturnType<typeof startSite>>;

    test.beforeAll(async () => {
      const content = await bareContent({}, ["people"]);
      await put(content, "people/members/quill.yaml", "family_name: Quill\nshow_publications: yes");
      await put(content, "files/old.txt", "A download");
      const folder = path.join(await storeFor(content), "veteran");
      site = await startSite({ content, args: ["--section", `veteran=${folder}`] });
    });
    test.afterAll(() => site.stop());

    test("the server renders its pages, slot, resources and search entry", async () => {
      expect(await healthOf(site, "veteran")).toMatchObject({ state: "live" });
      const { text } = await get(site, "/veteran");
      expect(text).toContain("<title>Öreg motoros");
      expect(text).toContain('content="Még mindig működik"');
      expect(text.replaceAll("&quot;", '"')).toContain('"missingExports":[]');
      expect((await get(site, "/en/member/quill")).text).toContain("Old hand: quill");
      expect((await get(site, "/veteran/item/moved")).headers.location).toBe("/veteran/item/one");
      expect((await get(site, "/veteran/item/none")).status).toBe(404);
      expect((await get(site, "/v1/veteran/one?lang=en")).text).toBe('{"motto":"Still working","lang":"en"}');
      expect((await get(site, "/v1/veteran/file")).text).toBe("A download");
      expect((await get(site, "/en/search?q=working")).text).toContain("Still working");
    });

    test("it hydrates with every export, token and part that it was promised", async ({ page }) => {
      await open(page, `${site.url}/en/veteran?q=x`);
      await page.getByRole("button", { name: "Pressed 0 times" }).click();
      await expect(page.getByRole("button", { name: "Pressed 1 times" })).toBeVisible();

      expect(JSON.parse(await page.getByRole("region", { name: "Seen" }).innerText())).toEqual({
        missingExports: [],
        missingTokens: [],
        members: ["quill"],
        path: "/veteran",
        navigation: "idle",
        query: "x",
        serves: [true, false],
        today: "date",
        href: "/publications/files/a%20b.pdf",
        url: "ORIGIN/en/veteran",
        languages: [["hu", "en"], { hu: "ohu", en: "oen" }],
      });
      const main = page.getByRole("main");
      await expect(main.getByText("Still working")).not.toHaveCSS("padding-top", "0px");
      await expect(main.getByRole("img", { name: "A badge" })).toHaveJSProperty("naturalWidth", 24);
      await expect(main.getByRole("link", { name: "link" })).toHaveAttribute("href", "/en/veteran/notes");
      await expect(main.getByRole("definition")).toHaveText("2026-12-25");
      await expect(main.getByRole("status")).toHaveText("A notice");
    });

    test("the browser goes into it, through it and out of it with no page load", async ({ page }) => {
      await open(page, `${site.url}/en/`);
      await page.evaluate(() => (window.sameDocument = true));
      const enter = () => page.getByRole("banner").getByRole("link", { name: "Old hand" }).click();

      await enter();
      await expect(page.getByRole("main").getByText("Still working")).not.toHaveCSS("padding-top", "0px");
      await page.getByRole("link", { name: "Next page" }).click();
      await expect(page.getByRole("heading", { name: "Still working: one" })).toBeVisible();
      await expect(page.getByText("deferred")).toBeVisible();
      await enter();
      await page.getByRole("button", { name: "Call" }).click();
      await expect(page.getByRole("main").getByText("A page of prose.")).toBeVisible();
      await enter();
      await page.getByRole("link", { name: /Quill/ }).click();
      await expect(page.getByText("Old hand: quill")).toBeVisible();
      expect(await page.evaluate(() => window.sameDocument)).toBe(true);
    });
  });
}
