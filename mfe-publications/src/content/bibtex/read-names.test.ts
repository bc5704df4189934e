import { readNames } from "./read-names";

const tex = String.raw;

test.each([
  ["Kiss, Anna", { given: "Anna", family: "Kiss" }],
  [tex`{\'A}kos {\H O}ri`, { given: "Ákos", family: "Őri" }],
  [tex`Benk\H o, Gy\H oz\H o`, { given: "Győző", family: "Benkő" }],
  [tex`J.~Mu\~noz`, { given: "J.", family: "Muñoz" }],
  ["Wen-li Tao", { given: "Wen-li", family: "Tao" }],
  ["Piet van den Oever", { given: "Piet", family: "van den Oever" }],
  ["de la Roca, Jr., Ana", { given: "Ana", family: "de la Roca", suffix: "Jr." }],
  ["Tom Reed, Jr.", { given: "Tom", family: "Reed", suffix: "Jr." }],
  ["{Locks and Keys, Ltd.}", { family: "Locks and Keys, Ltd." }],
  ["Prof. Dr. Anna Kiss, PhD", { given: "Anna", family: "Kiss" }],
  ["Ivanov, IV", { given: "IV", family: "Ivanov" }],
  ["van Dam, II", { given: "II", family: "van Dam" }],
  ["Tom Reed, III", { given: "Tom", family: "Reed", suffix: "III" }],
  ["Prados Ulla, Ana M.", { given: "Ana M.", family: "Prados Ulla" }],
  [tex`\textbf{Kiss, Anna}`, { given: "Anna", family: "Kiss" }],
  [tex`{\bf Anna Kiss}`, { given: "Anna", family: "Kiss" }],
  [tex`{\underline{\textbf{Kiss}, Anna}}`, { given: "Anna", family: "Kiss" }],
  [tex`\emph{{Locks and Keys}}`, { family: "Locks and Keys" }],
  ["Kiss*, Anna", { given: "Anna", family: "Kiss", mark: "*" }],
  ["Anna Kiss *†", { given: "Anna", family: "Kiss", mark: "*†" }],
  [tex`Kiss$^{\ast,\ddagger}$, Anna`, { given: "Anna", family: "Kiss", mark: "*‡" }],
  [tex`Anna Kiss\textsuperscript{\dag}`, { given: "Anna", family: "Kiss", mark: "†" }],
  ["Reed, DR", { given: "DR", family: "Reed" }],
  ["family=Oever, given=Piet, prefix=van den, useprefix=true", { given: "Piet", family: "van den Oever" }],
])("%s is one name", (latex, person) => expect(readNames(latex)).toEqual({ people: [person], more: false }));

test.each(["A. Kiss AND B. Nagy and others", "A. Kiss and B. Nagy et al."])(
  "%s has two names, and more",
  (latex) => {
    const { people, more } = readNames(latex);
    expect([people.map(({ family }) => family), more]).toEqual([["Kiss", "Nagy"], true]);
  },
);

test.each([
  ["A. One, B. Two, C. Three", ["One", "Two", "Three"]],
  ["A. One, B. Two", ["One", "Two"]],
  ["A. One, B. Two, and C. Three", ["One", "Two", "Three"]],
  ["Anna One, Ben van Two, Cleo Three", ["One", "van Two", "Three"]],
  ["One, A., Two, B. C.", ["One", "Two"]],
  ["One, Anna; Two, Ben", ["One", "Two"]],
  ["One, Two, Three", ["One"]],
])("%s is read by a guess, which is told", (latex, families) => {
  const { people, guessed } = readNames(latex);
  expect([people.map(({ family }) => family), guessed]).toEqual([families, true]);
});
