import sharp from "sharp";
import { cleanSvg } from "./clean-svg";

const SVG = "http://www.w3.org/2000/svg";
const XHTML = 'xmlns="http://www.w3.org/1999/xhtml"';
const SIZE = 'width="9" height="9"';
const drawing = (inside) =>
  `<svg xmlns="${SVG}" xmlns:l="http://www.w3.org/1999/xlink" ${SIZE}>${inside}</svg>`;
const clean = (text) => cleanSvg(Buffer.from(text));

async function expectRedSquare(source) {
  const { svg, warnings } = clean(source);
  const [red, green, , alpha] = await sharp(Buffer.from(svg)).raw().toBuffer();
  expect([red > 250, green < 5, alpha, warnings]).toEqual([true, true, 255, []]);
}

test.each([
  [
    "an entity in a style",
    `<!DOCTYPE svg [<!ENTITY c "fill:red">]>${drawing(`<rect ${SIZE} style="&c;"/>`)}`,
  ],
  [
    "entities for its namespace and an element",
    `<!DOCTYPE svg [<!ENTITY ns "${SVG}"><!ENTITY r '<rect ${SIZE} fill="red"/>'>]><svg xmlns="&ns;" ${SIZE}>&r;</svg>`,
  ],
  [
    "thousands of uses of an entity",
    `<!DOCTYPE svg [<!ENTITY c "red">]>${drawing(`<rect ${SIZE} fill="&c;"/>`.repeat(2000))}`,
  ],
  ["a prefix", `<s:svg xmlns:s="${SVG}" ${SIZE}><s:rect ${SIZE} fill="red"/></s:svg>`],
  ["no namespace", `<svg ${SIZE}><rect ${SIZE} fill="red"/></svg>`],
  ["a link around it", drawing(`<a l:href="https://example.org/"><rect ${SIZE} fill="red"/></a>`)],
  ["an editor's data", drawing(`<metadata>a</metadata><e:v xmlns:e="urn:e"/><rect ${SIZE} fill="red"/>`)],
])("a red square with %s is still one", (_, source) => expectRedSquare(source));

test.each([
  ["jpeg", "href", "image/jpg"],
  ["png", "l:href", "img/png"],
])("a %s bitmap in %s that is labelled %s stays", async (format, attribute, type) => {
  const red = sharp({ create: { width: 9, height: 9, channels: 3, background: "red" } });
  const data = (await red.toFormat(format).toBuffer()).toString("base64");
  await expectRedSquare(drawing(`<image ${SIZE} ${attribute}="data:${type};base64,${data}"/>`));
});

test("a label in HTML stays", () => {
  const label = `<foreignObject ${SIZE}><div ${XHTML} style="color:red"><b>Sensor</b></div></foreignObject>`;
  expect(clean(drawing(label))).toEqual({ svg: expect.stringContaining(label), warnings: [] });
});

test("text in the declared encoding becomes UTF-8", () => {
  const source = `<?xml version="1.0" encoding="iso-8859-1"?>${drawing("<text>Café</text>")}`;
  expect(cleanSvg(Buffer.from(source, "latin1")).svg).toContain("Café");
});

test.each([
  ['<rect><animate attributeName="x"/><animate attributeName="y"/></rect>', "<animate>"],
  ["<flowRoot><flowPara>Label</flowPara></flowRoot>", "<flowRoot>"],
  [`<foreignObject><img ${XHTML} src="a.png"/></foreignObject>`, "<img>"],
  ['<use href="icons.svg#a"/>', '"icons.svg#a"'],
  ['<?xml-stylesheet href="a.css"?>', "stylesheet"],
])("%s is removed with one warning", (part, named) => {
  expect(clean(drawing(`\n${part}`)).warnings).toMatchObject([
    { line: 2, cause: expect.stringContaining(named) },
  ]);
});

test.each([
  "<script>run()</script>",
  `<script ${XHTML}>run()</script>`,
  `<s:script xmlns:s="${SVG}">run()</s:script>`,
  '<rect onclick="run()" ONLOAD="run()"/>',
  '<a href="javascript:run()"><rect/></a>',
  '<use l:href="data:image/svg+xml,run()"/>',
  '<set attributeName="href" to="javascript:run()"/>',
  '<foreignObject><iframe src="javascript:run()"/></foreignObject>',
  `<foreignObject><p ${XHTML} onclick="run()"><a href="javascript:run()"/><iframe srcdoc="run()"/></p></foreignObject>`,
  "&script;",
])("an SVG with %s loses the script", (part) => {
  expect(
    clean(`<!DOCTYPE svg [<!ENTITY script "<script>run()</script>">]>${drawing(part)}`).svg,
  ).not.toContain("run()");
});

test.each(["<style><![CDATA[</style><script>a</script>]]></style>", `<g id='"/>&lt;script>'/>`])(
  "the text in %s cannot become an element",
  (part) => expect(clean(drawing(part)).svg).not.toContain("<script"),
);

test.each([
  [
    "that nest deeply",
    [...Array(9).keys()].map((n) => `<!ENTITY e${n} "${`&e${n + 1};`.repeat(9)}">`).join(""),
    1,
  ],
  ["that are long and repeated", `<!ENTITY e0 "${"a".repeat(2 ** 20)}">`, 99],
  ["in another file", '<!ENTITY e0 SYSTEM "other.txt">', 1],
])("entities %s are refused", (_, entities, uses) => {
  const source = `<!DOCTYPE svg [${entities}]>${drawing(`<text>${"&e0;".repeat(uses)}</text>`)}`;
  expect(() => clean(source)).toThrow(/entity/);
});
