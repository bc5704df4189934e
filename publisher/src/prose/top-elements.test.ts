import { sanitize } from "@labsite/renderer";
import fc from "fast-check";
import { plainText } from "labsite/content";
import { topElements } from "./top-elements";

const SCRAPS = [
  "<p>",
  "</p>",
  "<ul><li>",
  "</ul>",
  "<hr>",
  "<br>",
  '<img alt="a > b">',
  "<div>",
  "</div>",
  "<!-- <p> -->",
  "x",
  "<",
  "&",
  "\n",
];
const markup = fc.array(fc.constantFrom(...SCRAPS), { maxLength: 25 }).map((scraps) => scraps.join(""));

test("any sanitised markup splits into balanced elements that add up to the whole", () => {
  const count = (html, pattern) => html.match(pattern)?.length ?? 0;
  fc.assert(
    fc.property(markup.map(sanitize), (html) => {
      const parts = topElements(html).map((element) => element.html);
      expect(parts.join("").trim()).toBe(html.trim());
      for (const part of parts) expect(count(part, /<(p|ul|li|div)>/g)).toBe(count(part, /<\//g));
    }),
    { seed: 1 },
  );
});

test("a paragraph inside a quote is not an element of its own", () => {
  const elements = topElements('<blockquote><p>a</p></blockquote><hr /><h2 id="b">B</h2>');
  expect(elements.map(({ tag, id }) => [tag, id])).toEqual([
    ["blockquote", undefined],
    ["hr", undefined],
    ["h2", "b"],
  ]);
});

test("markup becomes the text that a reader sees", () => {
  expect(plainText("<p>R&amp;D in <em>Io</em>T</p><p>&amp;lt; 1 &lt; 2</p>")).toBe("R&D in IoT &lt; 1 < 2");
});
