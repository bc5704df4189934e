import { needsReload } from "./needs-reload";

const build = ({ browser = "1", server = "1", catalog = "1", content = "1", css = [] } = {}) => ({
  contentHash: content,
  record: {
    modules: { page: { css } },
    files: { "browser/page.js": browser, "server.cjs": server, "assets/i18n/en.json": catalog },
  },
});

test.each([
  ["nothing", {}, false],
  ["a component", { browser: "2", server: "2" }, false],
  ["a resource", { server: "2" }, true],
  ["a translation", { catalog: "2" }, true],
  ["the content module", { content: "2" }, true],
  ["a page's first stylesheet", { browser: "2", css: ["page.css"] }, true],
])("when %s has changed (%j), reloading is %s", (_, change, expected) => {
  expect(needsReload(build(), build(change))).toBe(expected);
});
