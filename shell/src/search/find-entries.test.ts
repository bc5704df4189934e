import { findEntries } from "./find-entries";
import { groupNames } from "./search-index";

const entry = (group, title, keywords = "") => ({ group, title, keywords, path: `/${title}` });
const entries = [
  entry("Papers", "Poisoning federated models", "Dorottya Szűcs"),
  entry("People", "Dr. Szűcs Dorottya", "machine learning"),
  entry("Courses", "Szoftverbiztonság"),
];
const indexOf = (entries, translations = []) => ({ entries, groupNames: groupNames(entries, translations) });
const titles = (query, list = entries) =>
  findEntries(indexOf(list), { q: query }).groups.flatMap(({ hits }) => hits.map(({ title }) => title));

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
  const [group] = findEntries(indexOf(many), { q: "paper" }).groups;
  expect([group.hits.length, group.total]).toEqual([20, 50]);
});

test("the pages of a group hold each of its hits once, and no other group's", () => {
  const many = Array.from({ length: 90 }, (_, index) => entry(index % 2 ? "Papers" : "Talks", `On ${index}`));
  const pages = [1, 2, 3, 4].flatMap(
    (page) => findEntries(indexOf(many), { q: "on", group: "Papers", page }).groups,
  );
  expect(pages.map(({ hits }) => hits.length)).toEqual([20, 20, 5, 0]);
  expect(pages.flatMap(({ hits }) => hits.map(({ path }) => path))).toEqual(
    many.filter(({ group }) => group === "Papers").map(({ path }) => path),
  );
});

test("a title that is the whole query comes first", () => {
  const list = [entry("Papers", "Contact tracing"), entry("Pages", "Contact")];
  expect(titles("contact", list)).toEqual(["Contact", "Contact tracing"]);
});

test("a short word is found only at a word's start, and a whole word comes first", () => {
  const list = ["Port scans", "Canaries", "The CAN bus"].map((title) => entry("Papers", title));
  expect(titles("can", list)).toEqual(["The CAN bus", "Canaries"]);
});

test.each([
  ["Papers", ["Papers"]],
  ["Cikkek", ["Papers"]],
  ["Munkatársak", ["People"]],
  ["constructor", []],
])("the group %s is found by its name in any language", (group, found) => {
  const hungarian = ["Cikkek", "Munkatársak", "Tárgyak"].map((group, index) => ({
    ...entries[index],
    group,
  }));
  const { groups } = findEntries(indexOf(entries, hungarian), { q: "szucs", group });
  expect(groups.map(({ name }) => name)).toEqual(found);
});

test.each(["Oster", "Duric", "Lukasz", "安全"])("%s finds a paper, as in the papers' own search", (query) => {
  expect(titles(query, [entry("Papers", "车载网络安全研究", "Łukasz Øster, Ana Đurić")])).toHaveLength(1);
});
