import { inDisplayOrder } from "./in-display-order";

const member = (family, position?, given = "") => ({
  position,
  name: { prefix: "", family, given, givenFirst: false },
});
const families = (members, lang) => inDisplayOrder(members, lang).map(({ name }) => name.family);

test("positions decide first, and members with none come last", () => {
  const members = [member("Abel"), member("Bodó", 10), member("Zala", 2), member("Kiss", 0)];
  expect(families(members, "en")).toEqual(["Kiss", "Zala", "Bodó", "Abel"]);
});

test("equal positions follow the alphabet of the page's language", () => {
  const members = ["Őri", "Csák", "Ozsvár", "Cukor"].map((family) => member(family, 1));
  expect(families(members, "hu")).toEqual(["Cukor", "Csák", "Ozsvár", "Őri"]);
  expect(families(members, "en")).toEqual(["Csák", "Cukor", "Őri", "Ozsvár"]);
});

test("namesakes follow their given names", () => {
  const sorted = inDisplayOrder([member("Kiss", 1, "Pál"), member("Kiss", 1, "Éva")], "hu");
  expect(sorted.map(({ name }) => name.given)).toEqual(["Éva", "Pál"]);
});
