import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { withTempFolder } from "@labsite/renderer";
import { writeSection } from "./write-section";

const scaffold = (languages) =>
  withTempFolder(async (folder) => {
    const content = path.join(folder, "content/news");
    writeSection("news", { folder, content, languages }, { files: {}, commands: [], goingLive: "" });
    return {
      catalogs: readdirSync(path.join(folder, "assets/i18n")),
      overview: readFileSync(path.join(content, "overview.yaml"), "utf8"),
    };
  });

test("an English-only lab gets English alone, written once", async () => {
  const { catalogs, overview } = await scaffold(["en"]);
  expect(catalogs).toEqual(["en.json"]);
  expect(overview).toMatch(/^lead: This page is made from overview.yaml.\nitems:\n/);
});

test("each of the site's tags gets the nearest sample, and English is always a catalog", async () => {
  const { catalogs, overview } = await scaffold(["de-AT", "pl"]);
  expect(catalogs).toEqual(["de.json", "en.json"]);
  expect(overview).toMatch(/^lead:\n {2}de-AT: Diese Seite .*\n {2}pl: This page .*\nitems:\n/);
});
