import { checkFit } from "./check-fit";

const shell = { contract: 2, shared: { react: "19.3.1" } };
const section = { name: "news", format: 1, contract: 2, shared: { react: "^19.0.0" } };

test.each([{}, { contract: 1 }, { shared: {} }])("a section with %j fits", (change) => {
  expect(checkFit({ ...section, ...change }, shell)).toBeNull();
});

test.each([
  [{ format: 2 }, "it has release format 2, and the shell reads format 1"],
  [{ contract: 3 }, "it needs contract version 3, and the shell has version 2"],
  [{ shared: { react: "^20.0.0" } }, "it needs react ^20.0.0, and the shell has 19.3.1"],
  [{ shared: { vue: "^3" } }, "it needs vue ^3, which the shell does not share"],
])("a section with %j is told why it does not fit", (change, reason) => {
  expect(checkFit({ ...section, ...change }, shell)).toBe(reason);
});
