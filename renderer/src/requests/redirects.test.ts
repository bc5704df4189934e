import { settingsOf } from "@labsite/shell";
import { redirectFor } from "./redirects";

const settings = settingsOf({
  url: "https://example.org/~lab/",
  redirects: {
    "/people/": "/#members",
    "/régi oldal": "/új",
    "/index.php?page=courses": "/education",
    "/english": "/en/contact",
    "/en/old": "/research",
    "/blog": "https://blog.example.org/?from=lab",
    "/same/": "/same",
  },
});

test.each([
  ["/~lab/people", "/~lab/#members"],
  ["/~lab/en/people/?a=1", "/~lab/en/?a=1#members"],
  ["/~lab/r%C3%A9gi%20oldal", "/~lab/%C3%BAj"],
  ["/~lab/index.php?page=courses", "/~lab/education"],
  ["/~lab/index.php?page=other", null],
  ["/~lab/en/english", "/~lab/en/contact"],
  ["/~lab/en/old", "/~lab/en/research"],
  ["/~lab/blog?a=1", "https://blog.example.org/?from=lab&a=1"],
  ["/~lab/same", null],
  ["/~lab/constructor", null],
  ["/people", null],
])("%s leads to %s", (from, to) => {
  expect(redirectFor(settings, new URL(from, "http://site"))).toBe(to);
});
