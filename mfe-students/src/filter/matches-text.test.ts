import { matchesText } from "./matches-text";

test.each([
  ["lukasz, orsted", true],
  ["ŁUKASZ halozat", true],
  ["安全", true],
  ["lukasz berlin", false],
])("%s matches: %s", (typed, matches) => {
  expect(matchesText(typed, ["Hálózati 网络安全", undefined, "Łukasz Ørsted"])).toBe(matches);
});
