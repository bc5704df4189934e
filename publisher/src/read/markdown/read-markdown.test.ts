import { field, z } from "labsite/content";
import { createLab } from "../../lab.test-support";

const front = z.strictObject({ title: field.text().optional() });
const read = (files) => createLab(files).read((readers) => readers.markdown("a", front));
const htmlOf = async (text) => (await read({ "s/a.md": text })).result.hu.html;

test("a heading has the id that it names, or else a distinct one from its text", async () => {
  expect(await htmlOf("# Első lépés\n## Első lépés\n## Team {#elso-lepes-2}")).toBe(
    '<h2 id="elso-lepes">Első lépés</h2>\n<h2 id="elso-lepes-3">Első lépés</h2>\n<h2 id="elso-lepes-2">Team</h2>',
  );
});

test("an id that two headings name is reported at the second", async () => {
  const { faults } = await read({ "s/a.md": "---\ntitle: A\n---\n## A {#x}\n\n## B {#x}" });
  expect(faults).toEqual([expect.stringMatching(/^loss s\/a.md:6 .*"x"/)]);
});

test("tables and block names come through, and script does not", async () => {
  const html = await htmlOf(
    '::partners\n\n| a |\n|---|\n| b |\n\n<script>x()</script><a href="javascript:x()" onclick="x()">c</a>',
  );
  expect(html).toMatch(/^<p>::partners<\/p>\n<table>.*<td>b<\/td>/s);
  expect(html).not.toContain("x()");
});

test("with a byte-order mark, CRLF and an empty line first, the front matter is still read", async () => {
  const { result } = await read({ "s/a.MD": "\uFEFF\r\n---\r\ntitle: 1.10\r\n--- \r\n\r\nText" });
  expect(result.en).toMatchObject({ value: { title: "1.10" }, html: "<p>Text</p>", lang: null });
  expect(result.en.find("Text")).toEqual({ file: "s/a.MD", line: 6 });
});

test.each([
  ["---\ntitle: A\ntitel: B\n---\n", /:3 Unknown key "titel"/],
  ["---\ntitle: A\n\nText", /:1 The front matter never ends/],
  ["Text\n\n![A photo](phtoo.jpg)", /:3 The image "phtoo.jpg" is missing/],
  ["Text\n\n![](https://example.org/a.png)", /^loss .*:3 .*no alternative text/],
])("%j is reported at its line", async (text, expected) => {
  expect((await read({ "s/a.md": text })).faults).toEqual([expect.stringMatching(expected)]);
});

test("when a translation is missing, the other file stands in, with a warning", async () => {
  const { result, faults } = await read({ "s/a.en.md": "Text" });
  expect(result.hu).toMatchObject({ lang: "en", html: "<p>Text</p>" });
  expect(faults).toEqual([
    expect.stringMatching(/^warning .*Hungarian translation is missing \| Add a\.hu\.md/),
  ]);
});

test("each link is noted with its own line and its language", async () => {
  const { draft } = await read({
    "s/a.hu.md": "[a](/x)\n\n[b](/x)",
    "s/a.en.md": '\n<a href="/y?a&b">c</a>',
  });
  expect(draft.links.map(({ url, place, lang }) => [url, place.line, lang])).toEqual([
    ["/x", 1, "hu"],
    ["/x", 3, "hu"],
    ["/y?a&b", 2, "en"],
  ]);
});

test("with no-break spaces after their marks, a heading and a list are still that", async () => {
  expect(await htmlOf("## A {#x} B\n\n- 5 kg".replaceAll(" ", "\u00a0"))).toBe(
    '<h2 id="x">A\u00a0B</h2>\n<ul>\n<li>5\u00a0kg</li>\n</ul>',
  );
});
