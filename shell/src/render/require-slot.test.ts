import { requireSlot } from "./require-slot";

const releases = [
  { name: "tools", contract: 2, opens: { "tools-page": "many" } },
  { name: "old", contract: 1 },
];

test("a page may not load a slot that its section does not open", () => {
  expect(() => requireSlot(releases, "tools", "tool-page")).toThrow(
    /"tool-page" is not under "opens".*tools-page/,
  );
});

test.each([
  ["tools", "tools-page"],
  ["tools", "::papers"],
  ["old", "anything"],
])("%s may load %s", (section, slot) => {
  expect(() => requireSlot(releases, section, slot)).not.toThrow();
});
