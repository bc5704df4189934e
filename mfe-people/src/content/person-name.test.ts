import fc from "fast-check";
import { fullName, initials, invertedName, shortName, tidyName } from "./person-name";

const named = (family, given, more = {}) =>
  tidyName({ prefix: "", family, given, givenFirst: false, ...more });

test("a Hungarian name has the family name first on Hungarian pages only", () => {
  const name = named("Szűcs", "Éva", { prefix: "Dr." });
  expect([fullName(name, "hu"), fullName(name, "en")]).toEqual(["Dr. Szűcs Éva", "Dr. Éva Szűcs"]);
  expect([initials(name, "hu"), initials(name, "en")]).toEqual(["SÉ", "ÉS"]);
});

test("a name marked given-name-first keeps that order in both languages", () => {
  const name = named("van Dijk", "Joost", { givenFirst: true });
  expect([fullName(name, "hu"), fullName(name, "en")]).toEqual(["Joost van Dijk", "Joost van Dijk"]);
  expect([shortName(name, "hu"), initials(name, "hu")]).toEqual(["van Dijk J.", "JD"]);
});

test("a given name that starts with a digraph keeps it as its initial in Hungarian", () => {
  const name = named("Kiss", "Zsófia Anna");
  expect([shortName(name, "hu"), shortName(name, "en")]).toEqual(["Kiss Zs.", "Kiss Z."]);
});

test("a person with one name gets no stray comma or dot", () => {
  const name = named("Wulandari", "");
  expect([fullName(name, "en"), shortName(name, "en"), invertedName(name)]).toEqual(
    Array(3).fill("Wulandari"),
  );
});

test("a name that only starts like a degree is left whole", () => {
  expect(fullName(named("Drabik", "Drew"), "en")).toBe("Drew Drabik");
});

test("wherever the degree is typed, it is shown once and the short name skips it", () => {
  const part = fc.stringMatching(/^[AÁBKŐŰ][aáekőűz]{1,8}$/);
  const where = fc.subarray(["prefix", "family", "given"], { minLength: 1 });
  fc.assert(
    fc.property(part, part, where, (family, given, places) => {
      const degree = (place) => (places.includes(place) ? "Dr. " : "");
      const name = named(degree("family") + family, degree("given") + given, { prefix: degree("prefix") });
      expect(fullName(name, "en")).toBe(`Dr. ${given} ${family}`);
      expect(shortName(name, "en")).toBe(`${family} ${given[0]}.`);
    }),
    { seed: 1 },
  );
});

test.each(["en", "hu", "zh-Hans"])("a Chinese name is one word, family name first, in %s", (lang) => {
  const name = named("林", "青岚");
  expect([fullName, shortName, initials].map((form) => form(name, lang))).toEqual(["林青岚", "林青岚", "林"]);
});

test("a foreign name keeps its order on a Japanese page, and a Vietnamese page turns it", () => {
  expect(fullName(named("Smith", "John"), "ja")).toBe("John Smith");
  expect(fullName(named("スミス", "ジョン"), "ja")).toBe("ジョン・スミス");
  expect(fullName(named("스미스", "존", { givenFirst: true }), "ko")).toBe("존 스미스");
  expect(fullName(named("Nguyễn", "Văn An"), "vi")).toBe("Nguyễn Văn An");
});
