import { setPublishing } from "labsite/testing";
import { initials } from "./initials";

test.each([
  ["Dr. Szabó Éva", "SzÉ"],
  ["Prof. Dr.Győri-Nagy Ábel", "GyNÁ"],
  ["Drew van Dam", "DD"],
  ["username", "username"],
])("%s is shortened to %s", (name, short) => {
  expect(initials(name)).toBe(short);
});

test("only a site that has Hungarian takes two characters for one letter", () => {
  setPublishing({ languages: ["en"] });
  expect(initials("Tyler Lynch")).toBe("TL");
});
