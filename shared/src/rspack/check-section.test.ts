import { checkSection } from "./check-section";

const section = { name: "tools", contract: 2, routes: [{ path: "/tools", group: "tools" }] };

test("a group needs contract 2", () => {
  expect(() => checkSection({ ...section, contract: undefined })).toThrow('Add "contract: 2"');
});

test.each(["menu", "resources"])("an entry of %s must name a group that has a route", (key) => {
  const inGroup = (group) => () => checkSection({ ...section, [key]: [{ path: "/x", group }] });
  expect(inGroup("tools")).not.toThrow();
  expect(inGroup("tool")).toThrow('puts /x in the group "tool", which has no route');
});

test("an option of an unknown type is named, with the types that there are", () => {
  const blocks = { tools: { options: { id: {}, count: { type: "number" } } } };
  expect(() => checkSection({ ...section, blocks })).toThrow(
    /"count" of the block "tools".*"number".*integer/,
  );
});
