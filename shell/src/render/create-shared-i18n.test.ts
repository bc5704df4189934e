import { createSharedI18n } from "./create-shared-i18n";

function english() {
  const i18n = createSharedI18n("en");
  i18n.addResourceBundle("en", "a", { hello: "Hello {{name}}", paper_one: "one", paper_other: "many" });
  i18n.addResourceBundle("hu", "a", { hello: "Szia {{name}}" });
  i18n.addResourceBundle("en", "b", { hello: "Hi {{name}}" });
  return i18n;
}

test("a remembered text is given only for its own language, section and values", () => {
  const i18n = english();
  const t = i18n.getFixedT("en", "a");
  const texts = () => [
    t("hello", { name: "Ann" }),
    t("hello", { name: "Bob" }),
    t("hello", { name: "Ann", lng: "hu" }),
    i18n.getFixedT("hu", "a")("hello", { name: "Ann" }),
    i18n.getFixedT("en", "b")("hello", { name: "Ann" }),
    t("paper", { count: 1 }),
    t("paper", { count: 2 }),
    t(($) => $.paper_one),
    t(($) => $.paper_other),
  ];
  const expected = ["Hello Ann", "Hello Bob", "Szia Ann", "Szia Ann", "Hi Ann", "one", "many", "one", "many"];
  expect([texts(), texts()]).toEqual([expected, expected]);
});

test("values that JSON cannot tell apart get their own texts", () => {
  const t = english().getFixedT("en", "a");
  const named = (text) => t("hello", { name: { toString: () => text } });
  expect([named("Ann"), named("Bob")]).toEqual(["Hello Ann", "Hello Bob"]);
});

test("a key that was asked for before its catalog came is translated afterwards", () => {
  const i18n = english();
  const t = i18n.getFixedT("en", "late");
  expect(t("word")).toBe("word");
  i18n.addResourceBundle("en", "late", { word: "Here" });
  expect(t("word")).toBe("Here");
});

test("a section that changes the language changes no other request's", async () => {
  const i18n = english();
  await i18n.changeLanguage("hu");
  expect(i18n.language).toBe("en");
});
