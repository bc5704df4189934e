import { loadSlot, loadSlots } from "./load-slot";

jest.mock("./section-context", () => ({
  loadSectionModule: async ({ fillers }, section) => fillers[section],
  sectionContext: () => ({}),
}));

function platformWith(fillers) {
  const sections = Object.fromEntries(Object.keys(fillers).map((name) => [name, { slots: { part: "./x" } }]));
  return { fillers, map: { sections }, onFailure: jest.fn() };
}
const giving = (data, order) => ({ order, loader: async () => data });

test("of several fillers the first wins a slot for one", async () => {
  const platform = platformWith({ a: giving("A", 9), b: giving("B") });
  expect(await loadSlot(platform, "part", {})).toMatchObject({ section: "a", data: "A" });
  expect(await loadSlot(platform, "other", {})).toEqual({ status: "empty", name: "other" });
});

test("many come in their stated order, without the empty ones, and a failure costs only its own", async () => {
  const broken = { loader: () => Promise.reject(new Error("No")) };
  const platform = platformWith({
    a: giving("A", 9),
    b: giving(null),
    c: broken,
    d: giving("D", -1),
    e: giving("E"),
  });
  const slots = await loadSlots(platform, "part", {});
  expect(slots.map(({ status, data }) => data ?? status)).toEqual(["D", "failed", "E", "A"]);
  expect(platform.onFailure.mock.calls.map(([section]) => section)).toEqual(["c"]);
});
