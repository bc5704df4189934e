import { flattenPhrases, restorePhrases } from "./wire-phrases";

test("a phrase in another language is a string on the wire, and a phrase again after it", () => {
  const reply = { lang: "en", topics: ["Keys", { text: "Zárak", lang: "hu" }] };
  const wire = flattenPhrases(reply);
  expect(wire.topics).toEqual(["Keys", "Zárak"]);
  expect(restorePhrases(JSON.parse(JSON.stringify(wire)))).toEqual(reply);
});
