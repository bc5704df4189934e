import { Quarantine } from "./quarantine";

const member = (name) => ({ path: `/member/${name}`, search: "", route: { path: "/member/:userName" } });

test("one stuck URL closes that URL alone, and three close their route", () => {
  const quarantine = new Quarantine();
  for (const name of ["a", "a", "b"]) quarantine.add(member(name));
  expect([quarantine.has(member("a")), quarantine.has(member("z"))]).toEqual([true, false]);
  quarantine.add(member("c"));
  expect(quarantine.has(member("z"))).toBe(true);
  expect(quarantine.has({ path: "/contact", search: "", route: { path: "/contact" } })).toBe(false);
});
