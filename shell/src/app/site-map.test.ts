import { createLocator } from "./site-map";

const locate = createLocator({
  sections: {
    papers: { routes: [{ path: "/papers" }, { path: "/papers/:id" }], resources: ["/papers/feed.xml"] },
  },
  pagesOff: ["/papers/secret"],
  redirects: ["/Papers", "/régi/"],
});

test.each([
  ["/papers?q=a#b", { section: "papers", path: "/papers" }],
  ["/Papers", "server"],
  ["/r%C3%A9gi", "server"],
  ["/papers/feed.xml", "server"],
  ["/publications/files/a.pdf", "server"],
  ["/papers/secret/", "off"],
  ["/nothing", null],
])("%s leads to %j", (url, expected) => {
  expect(locate(url)).toEqual(expected);
});
