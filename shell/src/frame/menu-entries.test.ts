import { currentEntry, workingLinks } from "./menu-entries";

const entries = ["/", "/education", "/education/projects", "https://example.org/"].map((to) => ({
  to,
  label: to,
}));

test.each([
  ["/", "/"],
  ["/education/VIHIMA21", "/education"],
  ["/education/projects/rules", "/education/projects"],
  ["/educational", undefined],
])("on %s the current entry is %s", (path, expected) => {
  expect(currentEntry(entries, path)?.to).toBe(expected);
});

test("a link to a page that the site lacks is left out, and an outside link stays", () => {
  expect(workingLinks(entries, (path) => path === "/").map(({ to }) => to)).toEqual([
    "/",
    "https://example.org/",
  ]);
});
