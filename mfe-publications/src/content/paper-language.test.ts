import { paperLanguage } from "./paper-language";

test.each([
  ["magyar", "hu"],
  ["Hungarian", "hu"],
  ["hun", "hu"],
  ["ngerman", "de"],
  ["Deutsch", "de"],
  ["ger", "de"],
  ["français", "fr"],
  ["pt-BR", "pt"],
  ["japanese", "ja"],
  ["Hebrew", "he"],
  ["american", "en"],
  ["constructor", "en"],
])("the language %s is %s", (written, code) => {
  expect(paperLanguage(written, "A title")).toBe(code);
});

test("with no language given, the title's script tells it", () => {
  const titles = ["车载网络", "車載ネットワーク", "أمن الشبكات", "The meaning of 道", "α-helices"];
  expect(titles.map((title) => paperLanguage(undefined, title))).toEqual(["zh", "ja", "ar", "en", "en"]);
});
