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
