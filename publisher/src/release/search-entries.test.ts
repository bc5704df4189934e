import { localized } from "labsite/content";
import { searchEntriesIn } from "./search-entries";

const text = (hu, en) => localized((lang) => ({ hu, en })[lang]);
const keywordsOf = (...keywords) =>
  searchEntriesIn("en", [{ group: "Pages", path: "/", title: "Home", keywords }])[0].keywords;

test("strings, phrases and HTML become plain text in the language", () => {
  const given = ["I.414", undefined, { text: "zár", lang: "hu" }, text("<p>kulcs</p>", "<p>key</p>")];
  expect(keywordsOf(...given)).toBe("I.414 zár key");
});

test("a parsed file gives its texts at any depth, and not its ids, links or addresses", () => {
  const file = {
    email: "quill@example.org",
    text: text("Szöveg", "Text"),
    rows: [{ id: "row-1", url: "/rows", topic: text("Zár", { text: "Zár", lang: "hu" }) }],
  };
  expect(keywordsOf(file)).toBe("Text Zár");
});
