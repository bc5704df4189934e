import { apacheRule } from "./apache-rule";

test("a path is matched as text, by its decoded bytes", () => {
  expect(apacheRule({ from: "/~lab/r%C3%A9gi%20(1).html/", to: "/~lab/%C3%BAj?q=%C3%A9#top" })).toEqual([
    String.raw`RedirectMatch 301 "^/~lab/r\xc3\xa9gi\x20\x281\x29\.html/?$" "/~lab/új?q=%C3%A9#top"`,
  ]);
});

test("an old address with a query matches only with that query", () => {
  expect(apacheRule({ from: "/index.php?id=3", to: "/contact" })[0]).toBe(
    '<If "%{QUERY_STRING} =~ m#^id=3$#">',
  );
});

test.each(["/a%0ARequire%20all%20denied", "/a%22b", "/a?${HOME}", "/a%3Fb"])(
  "the target %s cannot be quoted, so it gets no rule",
  (to) => expect(apacheRule({ from: "/old", to })).toEqual([]),
);
