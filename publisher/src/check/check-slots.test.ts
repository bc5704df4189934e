import { reportTo } from "../faults/fault";
import { checkSlots } from "./check-slots";

const owner = { name: "people", opens: { cards: "one", "member-page": "many" } };
const off = [{ name: "research", contract: 2, opens: { "paper-list": "one" } }];
const filling = (name, slot) => ({ name, slots: { [slot]: "./x" } });
const offering = (name, kind) => ({ ...filling(name, `::${kind}`), blocks: { [kind]: {} } });

test.each([
  [[filling("a", "member-page"), filling("b", "member-page"), filling("c", "cards")], true, []],
  [
    [filling("a", "cards"), filling("b", "cards")],
    true,
    ['b: Both a and b fill the slot "cards", so only that of a shows'],
  ],
  [
    [offering("a", "news"), offering("b", "news")],
    true,
    [expect.stringContaining('b: Both a and b offer the block "news"')],
  ],
  [[offering("a", "facts")], true, [expect.stringContaining('Both shell and a offer the block "facts"')]],
  [[filling("a", "member-pages")], true, ['a: a fills the slot "member-pages", which no section opens']],
  [[filling("a", "paper-list")], true, []],
  [[filling("a", "gone"), filling("b", "gone")], false, []],
])("the fillers %j, with every section known: %s", (fillers, allKnown, expected) => {
  const faults = [];
  const sections = [owner, ...fillers].map((section) => ({ contract: 2, slots: {}, ...section }));
  checkSlots({ sections, off, allKnown, placeOf: (file) => ({ file, line: 1 }) }, reportTo(faults));
  expect(faults.map(({ place, cause }) => `${place.file}: ${cause}`)).toEqual(expected);
});
