import { apacheRule } from "./apache-rule";

test("a path is matched as text, by its decoded bytes", () => {
  expect(apacheRule({ from: "/~lab/r%C3%A9gi%20(1).html/", to: "/~lab/%C3%BAj?q=%C3%A9#top" })).toEqual([
    String.raw`RedirectMatch 301 "^/~lab/r\xc3\xa9gi\x20\x281\x29\.html/?$" "/~lab/új?q=%C3%A9#top"`,
  ]);
});

test("an old address with a query matches only with it, and drops it so as not to loop", () => {
  expect(apacheRule({ from: "/?page_id=3", to: "/#members" })).toEqual([
    '<If "%{QUERY_STRING} =~ m#^page_id=3$#">',
    '  RedirectMatch 301 "^/?$" "/?#members"',
    "</If>",
  ]);
});

test.each(["/a%0ARequire%20all%20denied", "/a%22b", "/a?${HOME}", "/a%3Fb"])(
  "the target %s cannot be quoted, so it gets no rule",
  (to) => expect(apacheRule({ from: "/old", to })).toEqual([]),
);
