import { publishingOrder } from "./publishing-order";

const section = (name, needs, provides, contract = 2) => ({
  name,
  record: { name, contract },
  content: { needs, provides },
});
const order = (...builds) => publishingOrder(builds).map(({ name }) => name);

test("a section follows those whose records it needs, however long the chain", () => {
  const builds = [
    section("c", ["b"]),
    section("x"),
    section("b", ["a", "none"], ["b"]),
    section("a", ["a"], ["a"]),
  ];
  expect(order(...builds)).toEqual(["a", "b", "c", "x"]);
});

test("sections of contract 1, which declare no records, keep their order", () => {
  const old = (name, needs) => section(name, needs, undefined, 1);
  expect(order(old("team", ["course"]), old("education", ["member"]), old("people"))).toEqual([
    "people",
    "education",
    "team",
  ]);
});

test("a cycle is refused, and names each section in it", () => {
  expect(() => order(section("x", ["a"]), section("a", ["b"], ["a"]), section("b", ["a"], ["b"]))).toThrow(
    'in a cycle: a needs "b", and b needs "a".',
  );
});
