import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { createLab } from "../lab.test-support";
import { currentRelease } from "../store/read-store";
import { LocalPublisher } from "./local-publisher";
import { readStoredSite } from "./stored-site";

afterEach(() => delete process.env.PUBLIC_URL);

const SETTINGS = "name: A\nurl: https://example.org/~lab/\npages_off: /b";

async function createSite() {
  const lab = createLab({
    "site.yaml": SETTINGS,
    "s/pages/a.md": "# A\n\n![x](x.svg)",
    "s/pages/b.md": "# B",
    "s/pages/x.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
  });
  const builds = ["shell", "s"].map((name) => lab.build(name, { publish: async () => {} }));
  const dataFolder = path.join(lab.root, "data");
  const { contentFolder, filesFolder } = lab.workspace;
  const folders = new Map(builds.map(({ name, folder }) => [name, folder]));
  const site = { contentFolder, filesFolder, dataFolder, siteFolder: dataFolder, builds: folders };
  expect(readStoredSite(site)).toBeNull();

  const publisher = new LocalPublisher(site);
  async function publish(by = publisher) {
    const result = await by.publish(builds);
    by.keepOrigin();
    await by.tidy();
    return result;
  }
  await publish();
  return { ...lab, site, publish, inData: (...names) => path.join(dataFolder, ...names) };
}

test("the stored site is up to date until the content, a flag or PUBLIC_URL changes", async () => {
  const { site, write } = await createSite();
  expect(readStoredSite(site)).toMatchObject({ upToDate: true, settings: { basePath: "/~lab" } });

  const without = readStoredSite({ ...site, overrides: { s: "off" } });
  expect([without.upToDate, Object.keys(without.sources)]).toEqual([false, ["shell"]]);
  expect(readStoredSite({ ...site, contentFolder: createLab().contentFolder })).toMatchObject({
    upToDate: false,
    otherContent: site.contentFolder,
  });
  process.env.PUBLIC_URL = "https://example.org/new/";
  expect(readStoredSite(site)).toMatchObject({ upToDate: false, settings: { basePath: "/new" } });
  delete process.env.PUBLIC_URL;
  write("s/pages/b.md", "# Edited");
  expect(readStoredSite(site).upToDate).toBe(false);
});

test("a faulty site.yaml leaves the last good settings, under the flags of this start", async () => {
  const { site, write, publish } = await createSite();
  write("site.yaml", "name: [");
  expect((await publish()).serving).toBeNull();
  process.env.PUBLIC_URL = "https://example.org/new/";
  expect(readStoredSite(site)).toMatchObject({
    notice: expect.stringContaining("last good settings"),
    settings: { basePath: "/new", pagesOff: ["/b"] },
  });
});

test("with no kept settings, a faulty site.yaml gives those that are valid", async () => {
  const { site, write, inData } = await createSite();
  rmSync(inData("last-good"), { recursive: true });
  write("site.yaml", `${SETTINGS}\ntime_zone: Nowhere\nnmae: A`);
  expect(readStoredSite(site)).toMatchObject({
    notice: expect.stringContaining("No earlier settings"),
    settings: { basePath: "/~lab", pagesOff: ["/b"], timeZone: "UTC" },
  });
});

test("an image that is damaged in the cache and in the store is made again", async () => {
  const { site, publish, inData } = await createSite();
  const name = readdirSync(inData("cache/files")).find((file) => file.endsWith(".svg"));
  const copies = [inData("cache/files", name), inData("store/s/files", name)];
  for (const file of copies) writeFileSync(file, "");
  await publish(new LocalPublisher(site));
  for (const file of copies) expect(readFileSync(file, "utf8")).toContain("<svg");
});

test("a cache and a store that are deleted while it runs are made again", async () => {
  const { publish, inData } = await createSite();
  const { id, files } = currentRelease(inData("store/s"));
  for (const folder of ["cache", "store"]) rmSync(inData(folder), { recursive: true });
  await publish();
  expect(currentRelease(inData("store/s")).id).toBe(id);
  for (const file of Object.keys(files))
    expect(readFileSync(inData("store/s", file)).length).toBeGreaterThan(0);
});
