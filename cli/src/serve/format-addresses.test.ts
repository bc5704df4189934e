import { formatAddresses } from "./format-addresses";

test("the URLs line up after names in wide characters", () => {
  const settings = { languages: ["de", "ja", "ko"], defaultLang: "de" };
  expect(formatAddresses({ url: "http://lab", settings }).split("\n")).toEqual([
    "  Deutsch: http://lab/",
    "  日本語:  http://lab/ja/",
    "  한국어:  http://lab/ko/",
  ]);
});
