import { settingsOf } from "@labsite/shell";
import { languageRedirect } from "./language-redirect";

const underSubPath = { url: "https://example.org/~lab/", default_language: "en" };

test.each([
  [{}, "/hu", "/"],
  [{}, "/hu/contact?a=1", "/contact?a=1"],
  [{}, "/EN", "/en/"],
  [{}, "/HU/member/Quill", "/member/Quill"],
  [{}, "/hu//example.org", "/example.org"],
  [{}, "/en/nothing", null],
  [{}, "/hungary", null],
  [underSubPath, "/~lab/en/contact", "/~lab/contact"],
  [underSubPath, "/~lab/Hu/", "/~lab/hu/"],
  [underSubPath, "/~lab/hu/nothing", null],
  [underSubPath, "/en/contact", null],
])("with the settings %j, %s leads to %s", (file, from, to) => {
  expect(languageRedirect(settingsOf(file), new URL(from, "http://site"))).toBe(to);
});
