import { findEntries } from "./find-entries";

const entry = (group, title, keywords = "") => ({ group, title, keywords, path: `/${title}` });
const entries = [
  entry("Papers", "Poisoning federated models", "Dorottya Szűcs"),
  entry("People", "Dr. Szűcs Dorottya", "machine learning"),
  entry("Courses", "Szoftverbiztonság"),
];
const titles = (query, list = entries) =>
  findEntries(list, query).groups.flatMap(({ hits }) => hits.map(({ title }) => title));

test("a query with no accents finds accented text, and a title outranks keywords", () => {
  expect(titles("SZUCS")).toEqual(["Dr. Szűcs Dorottya", "Poisoning federated models"]);
});

test("a query of several words finds only what has them all, in any order", () => {
  expect(titles("models szucs")).toEqual(["Poisoning federated models"]);
});

test("a word inside a compound is found", () => {
  expect(titles("biztonsag")).toEqual(["Szoftverbiztonság"]);
});

test.each(["", "  ", ".*", "(["])("a query with no word, %j, finds nothing", (query) => {
  expect(titles(query)).toEqual([]);
});

test("a large group shows its first twenty and counts them all", () => {
  const many = Array.from({ length: 50 }, (_, index) => entry("Papers", `Paper ${index}`));
  const [group] = findEntries(many, "paper").groups;
  expect([group.hits.length, group.total]).toEqual([20, 50]);
});

test("a short word is found only at a word's start, and a whole word comes first", () => {
  const list = ["Port scans", "Canaries", "The CAN bus"].map((title) => entry("Papers", title));
  expect(titles("can", list)).toEqual(["The CAN bus", "Canaries"]);
});
