import fc from "fast-check";
import { field, z } from "labsite/content";
import { stringify } from "yaml";
import { createLab } from "../../lab.test-support";

const schema = z
  .strictObject({
    name: field.phrase(),
    room: field.text().optional(),
    type: field.oneOf(["bsc", "msc"]).optional(),
    bio: field.markdown().optional(),
    tags: field.list(field.text()),
    rows: field.list(z.strictObject({ date: field.date(), topic: field.text().optional() })),
  })
  .meta({ otherNames: { name: ["title"], room: ["office"], bio: ["home_page", "about"], tags: ["about"] } });

const read = (content, file = "a.yaml") =>
  createLab({ [`s/${file}`]: content }).read((readers) => readers.yaml("a", schema));

const CLEAN = "name: Szűcs\nroom: 0401\ntype: msc\ntags: [no]\nrows:\n  - date: 2027-02-08\n";

test.each([
  ["a clean file", CLEAN],
  ["CRLF", CLEAN.replaceAll("\n", "\r\n")],
  ["a byte-order mark", `\uFEFF${CLEAN}`],
  ["decomposed accents", CLEAN.normalize("NFD")],
  ["the extension .yml", CLEAN, "a.yml"],
  ["the extension .YAML", CLEAN, "a.YAML"],
  ["MSc", CLEAN.replace("msc", "MSc")],
  ["a dotted date", CLEAN.replace("2027-02-08", "2027. 2. 8.")],
  ["single values for lists", CLEAN.replace("[no]", "no").replace("- date", "date")],
  ["empty values and a stray dash", `${CLEAN}    topic:\n  -\nbio: ""\n`],
  ["document markers", `---\n${CLEAN}...\n`],
  ["a second line of dashes at its end", `---\n${CLEAN}---\n`],
  [
    "no-break spaces from a web page",
    CLEAN.replace("room: ", "room:\u00a0").replace("  - ", "\u00a0\u00a0-\u00a0"),
  ],
])("with %s, the value is what was meant", async (_, content, file = "a.yaml") => {
  const { hu, faults } = await read(content, file);
  expect(faults).toEqual([]);
  expect(hu).toEqual({
    name: "Szűcs",
    room: "0401",
    type: "msc",
    tags: ["no"],
    rows: [{ date: "2027-02-08" }],
  });
});

test.each([
  ["a misspelt key", "room: 1\nnmae: A", /:2 Unknown key "nmae" \| Did you mean "name"\?/],
  ["a misspelt language", "name:\n  hun: A", /:2 Unknown key "hun" \| Did you mean "hu"\?/],
  [
    "a misspelt key in a list",
    "name: A\nrows:\n  - date: 2027-02-08\n    topik: B",
    /:4 .*Did you mean "topic"/,
  ],
  ["a missing field", "room: 1", /:1 "name" is missing \| Add "name:"/],
  ["nothing in it", "", /:1 "name" is missing/],
  ["a field missing after a stray dash", "name: A\nrows:\n  -\n  - topic: B", /:4 "date" is missing/],
  ["a wrong word", "name: A\ntype: mcs", /:2 "type" cannot be "mcs" \| Did you mean "msc"/],
  ["an ambiguous date", "name: A\nrows:\n  - date: 03/04/2027", /:3 "03\/04\/2027" is ambiguous/],
  ["a list for a single value", "name: A\nroom: [1, 2]", /:2 "room" cannot be a list/],
  ["a repeated key", "name: A\nname: B", /:2 The key "name" is given twice/],
  ["a colon in a text", "room: 1\nname: A: B", /:2 Not valid YAML.*put it in quotes/],
  ["an open double quote", 'name: "A\nroom: 1\ntype: msc\n', /:1 .*quote " is not closed \| Add "/],
  ["an open single quote", "room: 1\nname: 'A\ntype: 'msc'\n", /:2 .*quote ' is not closed \| Add '/],
  ["an escaped last quote", 'name: "A\\"\nroom: 1\n', /:1 .*quote " is not closed/],
  ["an open quote in braces", 'name: {\n  hu: "A, en: B }\nroom: 1\n', /:2 .*quote " is not closed/],
  ["an open bracket", "name: A\ntags: [a\nroom: 1\n", /:2 .*bracket \[ is not closed \| Add \]/],
  ["an open brace", "name: { hu: a, en: b\nroom: 1\n", /:1 .*bracket \{ is not closed \| Add \}/],
  ["an open brace in a list", "rows:\n  - { topic: a\n  - { topic: b }\n", /:2 .*bracket \{ is not closed/],
  ["the wrong closing bracket", "name: A\ntags: [a}\nroom: 1\n", /:2 .*Add \]/],
  ["text after a quote", 'room: 1\nname: "A" lab\n', /:2 .*\| Text follows a closing quote/],
  ["a missing comma", 'name: A\ntags: ["a" "b"]\n', /:2 .*\| Inside \[ \] and \{ \}, put one comma/],
  ["a text that starts with @", "name: @lab", /:1 .*\| Put the value in quotes.$/],
  ["another name for a required key", "title: A", /:1 Unknown key "title" \| Did you mean "name"\?/],
  ["another name in another style", "name: A\nhomePage: B", /:2 .*Did you mean "bio"\?/],
  ["one name for two keys", "name: A\nabout: B", /:2 .*Did you mean "bio" and "tags"\?/],
  ["a key like none", "name: A\ntime: B", /:2 Unknown key "time" \| The keys here are: name, room/],
  ["a tab", "name:\n\thu: A", /:2 .*Indent with spaces/],
  ["a comma inside braces", "name: { hu: A, B, en: C }", /:1 "B" stands inside \{ \}/],
  ["a text that starts with a star", "name: *new*", /:1 .*alias.*in quotes/],
  ["a text that starts with !", "name: !new one", /:1 .*Put it in quotes/],
  ["a pasted code fence", "```yaml\nname: A\n```", /:1 .*code fence/],
  ["two documents", "name: A\n---\nname: B", /:2 .*second document/],
  ["Latin-2", Buffer.from("room: 1\nname: Sz\xfbcs", "latin1"), /:2 The file is not UTF-8/],
  ["UTF-16", Buffer.from("name: A", "utf16le"), /:1 The file is not UTF-8/],
  ["over 2 MB", `name: ${"a".repeat(2 ** 21)}`, /:1 The file is too large.*limit is 2 MB/],
  ["very deep nesting", `name: ${"[".repeat(20_000)}${"]".repeat(20_000)}`, /:1 .*nested too deeply/],
])("with %s, there is one error with its line, cause and remedy", async (_, content, expected) => {
  const { result, faults } = await read(content);
  expect(result).toBeNull();
  expect(faults).toEqual([expect.stringMatching(expected)]);
  expect(faults[0]).toMatch(/^error s\/a\.yaml:/);
});

test("each value that lacks its quotes is reported in one run, and the echoes of a tab are not", async () => {
  const linesIn = async (content) => (await read(content)).faults.map((fault) => /:(\d+)/.exec(fault)[1]);
  expect(await linesIn("name: A: B\nroom: @1\nrows:\n  - topic: C: D\n  - topic: E: F")).toEqual([
    "1",
    "2",
    "4",
    "5",
  ]);
  expect(await linesIn("name:\n\thu: A\n  en: B\nroom: 1")).toEqual(["2"]);
});

test("an alias bomb is refused", async () => {
  const levels = [...Array(30).keys()].map((n) => `k${n + 1}: &k${n + 1} [${Array(9).fill(`*k${n}`)}]`);
  const { faults } = await read(["k0: &k0 x", ...levels].join("\n"));
  expect(faults).toEqual([expect.stringContaining("aliases expand to more than 2 MB")]);
});

test("aliases and merges work, and a key of its own wins", async () => {
  const { hu } = await read(
    "name: A\nrows:\n  - &r { date: 2027-02-08, topic: B }\n  - { topic: C, <<: *r }",
  );
  expect(hu.rows[1]).toEqual({ date: "2027-02-08", topic: "C" });
});

test("a value cut short by # gets a warning, and a real comment none", async () => {
  const { faults } = await read("name: Room #4\nroom: #0b6b63\ntype: msc # or bsc");
  expect(faults).toEqual([
    expect.stringMatching(/^warning .*:1 .*"#4"/),
    expect.stringMatching(/:2 .*"#0b6b63"/),
  ]);
});

test("text in one language is shown in both, marked, with a warning", async () => {
  const { hu, en, faults } = await read("name:\n  hu: Név\nbio:\n  en: A *life*");
  expect([hu.name, en.name]).toEqual(["Név", { text: "Név", lang: "hu" }]);
  expect([hu.bio, en.bio]).toEqual(['<div lang="en"><p>A <em>life</em></p></div>', "<p>A <em>life</em></p>"]);
  expect(faults).toEqual([
    expect.stringMatching(/^warning .*:2 The English translation is missing/),
    expect.stringMatching(/^warning .*:4 The Hungarian translation is missing/),
  ]);
});

test("any text that is saved as YAML is read back unchanged", async () => {
  const text = fc
    .string({ minLength: 1 })
    .map((value) => value.trim())
    .filter(Boolean);
  const property = fc.asyncProperty(fc.array(text, { minLength: 10 }), async (tags) => {
    expect((await read(stringify({ name: "A", tags }))).hu.tags).toEqual(tags);
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
});

test("any jumble of YAML's symbols gives a value or an error, never a crash", async () => {
  const piece = fc.constantFrom(
    ..."name rows a *a &a << ! !! ? | > - , [ ] { } # ' \"".split(" "),
    ": ",
    "\n",
    "  ",
  );
  const property = fc.asyncProperty(fc.array(piece, { maxLength: 12 }), async (pieces) => {
    const { result, faults } = await read(pieces.join(""));
    expect(result === null).toBe(faults.some((fault) => fault.startsWith("error")));
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});
