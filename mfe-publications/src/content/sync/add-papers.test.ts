import { fullName } from "../../library/paper";
import { createLab, csl, preprintCsl, status } from "./stand-in.test-support";

const DOI = "10.5555/locks.1";

async function paperFrom(reply) {
  const lab = await createLab({ [DOI]: { ...reply, DOI } });
  await lab.add(DOI);
  const papers = await lab.papers();
  expect(papers).toHaveLength(1);
  return papers[0];
}

test("appends clean BibTeX, and leaves what the file had", async () => {
  const reply = csl(DOI, {
    title: "Opening IoT Locks",
    volume: 4,
    page: "1-12",
    ISSN: ["1234-5678", "x"],
    editor: [{ family: "Quill" }],
  });
  const lab = await createLab({ [DOI]: reply }, { "added.bib": "% Ours" });
  expect(await lab.add(DOI)).toEqual(["added ferro2020opening: Ferro et al. (2020) Opening IoT Locks"]);
  expect(lab.read("added.bib")).toBe(`% Ours

@article{ferro2020opening,
  author = {Ferro, Ilaria and Brix, Odo},
  title = {Opening {IoT} Locks},
  journal = {Journal of Locks},
  year = {2020},
  month = mar,
  day = {9},
  volume = {4},
  pages = {1--12},
  issn = {1234-5678},
  doi = {10.5555/locks.1},
}
`);
});

test("takes an id in any spelling, and adds its paper once", async () => {
  const lab = await createLab({ [DOI]: csl(DOI) });
  const lines = await lab.add(
    `# Ours\r\nDOI:\ndoi: 10.5555/LOCKS.1.\r\nhttps://doi.org/10.5555%2Flocks.1, ${DOI},${DOI}\nFerro, I. (2020). Locks. ${DOI}`,
  );
  expect(lines.map((line) => line.split(" ")[0])).toEqual([
    "added",
    "skipped",
    "skipped",
    "skipped",
    "skipped",
  ]);
  expect(lab.requests).toHaveLength(1);
});

test("a paper that is also synced is skipped under the lab's own key", async () => {
  const entry = (key) => `@article{${key}, title = {Locks}, doi = {${DOI}}}`;
  const lab = await createLab({}, { "orcid.bib": entry("synced"), "ours.bib": entry("own") });
  expect(await lab.add(DOI)).toEqual([expect.stringContaining("The library has it as own ")]);
});

test("asks for an arXiv id by its DOI", async () => {
  const reply = csl("10.48550/ARXIV.2001.01234", {
    type: "article",
    publisher: "arXiv",
    "container-title": undefined,
  });
  const lab = await createLab({ "10.48550/arxiv.2001.01234": reply });
  await lab.add("https://arxiv.org/pdf/2001.01234v3.pdf");
  expect(await lab.papers()).toMatchObject([{ kind: "preprint", venue: "arXiv:2001.01234" }]);
});

test("skips a paper that the library has without its DOI, or under the DOI that an alias leads to", async () => {
  const lab = await createLab(
    {
      [DOI]: csl(DOI),
      "10.5555/alias": status(301, { location: "/10.5555/real" }),
      "10.5555/real": csl("10.5555/real", { title: "Keys" }),
    },
    {
      "a.bib":
        "@article{own, author={I. Ferro}, title={Opening locks with stray frames}, year=2020}\n@article{keys, title={Keys}, doi={10.5555/real}}",
    },
  );
  expect(await lab.add(`${DOI}\n10.5555/alias`)).toEqual([
    `skipped ${DOI}: The library has it as own (publications/a.bib:1).`,
    "skipped 10.5555/alias: The library has it as keys (publications/a.bib:2).",
  ]);
  expect(lab.read("added.bib")).toBeNull();
});

test("a bad id stops no other", async () => {
  const lab = await createLab({
    [DOI]: csl(DOI),
    "10.5555/empty": status(204),
    "10.5555/page": status(302, { location: "/landing" }),
    landing: status(200, { "content-type": "text/html" }, "<html>"),
    "10.5555/noise": { status: "ok" },
  });
  expect(await lab.add(`my paper\n10.5555/none 10.5555/empty 10.5555/page 10.5555/noise ${DOI}`)).toEqual([
    "failed my paper: This is not a DOI or an arXiv id.",
    expect.stringMatching(/^failed .* is not known/),
    expect.stringMatching(/^failed .* has no metadata/),
    expect.stringMatching(/^failed .* an agency that gives no metadata/),
    expect.stringMatching(/^failed .* cannot be read/),
    expect.stringMatching(/^added/),
  ]);
});

test("a key is never one that the library uses or has used", async () => {
  const lab = await createLab(
    { [DOI]: csl(DOI) },
    { "a.bib": "@misc{Ferro2020Opening, title={A}, ids={ferro2020opening-2}}" },
  );
  expect((await lab.add(DOI))[0]).toMatch(/^added ferro2020opening-3:/);
});

test("says when the year is missing, and when a preprint has been published", async () => {
  const relation = { "is-preprint-of": [{ id: "10.5555/article" }] };
  const lab = await createLab({
    [DOI]: preprintCsl(DOI, {
      relation,
      issued: { "date-parts": [[null]] },
      created: { "date-parts": [[2011]] },
    }),
  });
  expect((await lab.add(DOI)).slice(1)).toEqual([
    "warning ferroopening: Its DOI gives no year.",
    "warning ferroopening: This preprint has been published as 10.5555/article.",
  ]);
});

test("names the contact address to the service, and refuses a faulty setting", async () => {
  const lab = await createLab({ [DOI]: csl(DOI) });
  lab.env.CONTACT_EMAIL = "lab@example.org";
  await lab.add(DOI);
  expect(lab.requests[0].headers["user-agent"]).toBe("Labsite (mailto:lab@example.org)");
  lab.env.DOI_URL = "not a URL";
  await expect(lab.add(DOI)).rejects.toThrow("DOI_URL");
});

test.each([
  ["CO<sub>2</sub> in <i>Vibrio</i>\n   cells &amp;amp; &eacute;tangs", "CO₂ in Vibrio cells & étangs"],
  ["&lt;i&gt;In vivo&lt;/i&gt; $\\alpha$-waves for $5 or $10", "In vivo α-waves for $5 or $10"],
  [
    "<mml:math><mml:msup><mml:mi>x</mml:mi><mml:mn>2</mml:mn></mml:msup></mml:math><tex-math>$x^2$</tex-math>",
    "x²",
  ],
  ["Bell\u0007\u001b\u202e 量子", "Bell 量子"],
])("the markup of %j does not show", async (title, shown) => {
  expect((await paperFrom(csl(DOI, { title }))).title).toBe(shown);
});

test.each([
  "100% of {open} } braces \\input{x} \\",
  "a_b #1 ~x^2 `q` --force ''so'' AT&T",
  "The <script> element, where a < b",
  "}, year = 1, } @article{other, title = {X}}",
])("the text %j stays text", async (text) => {
  const paper = await paperFrom(
    csl(DOI, {
      title: text,
      "container-title": text,
      abstract: `A\n@misc{x,\n${text}`,
      author: [{ name: text }],
    }),
  );
  expect(paper).toMatchObject({
    title: text,
    venue: text,
    abstract: `A @misc{x, ${text}`,
    authors: [{ family: text }],
    year: 2020,
  });
});

test("reads organisations, particles and suffixes", async () => {
  const author = [
    { name: "Locks and Keys Group, Elm" },
    { literal: "Wren Alliance" },
    { given: "Joris\u00a0P.", "non-dropping-particle": "van der", family: "Heemst" },
    { given: "H. K.", family: "Quill", suffix: "Jr." },
  ];
  const { authors } = await paperFrom(csl(DOI, { author }));
  expect(authors.map(fullName)).toEqual([
    "Locks and Keys Group, Elm",
    "Wren Alliance",
    "Joris P. van der Heemst",
    "H. K. Quill Jr.",
  ]);
});

test("a byline that would pass the limit of a field is cut", async () => {
  const author = Array.from({ length: 12_000 }, (_, index) => ({ given: "Ilaria", family: `Ferro${index}` }));
  expect((await paperFrom(csl(DOI, { author }))).moreAuthors).toBe(true);
});

test.each([
  [
    { type: "proceedings-article", "container-title": [], event: "LockConf" },
    { kind: "conference", venue: "LockConf" },
  ],
  [
    { type: "chapter", "published-print": { "date-parts": [[2021]] } },
    { kind: "chapter", year: 2021 },
  ],
  [
    { type: "monograph", title: ["Locks"], subtitle: ["A History"], publisher: "Elm" },
    { kind: "book", title: "Locks: A History", publisher: "Elm" },
  ],
  [
    { type: "dissertation", degree: ["PhD"], institution: [{ name: "Elm University" }] },
    { genre: "phd", venue: "Elm University" },
  ],
  [
    { type: "book", version: "v1", publisher: "Zenodo", "container-title": [] },
    { kind: "other", venue: "Zenodo" },
  ],
  [
    { type: "posted-content", subtype: "preprint", "group-title": "Elm PrePrints" },
    { kind: "preprint", venue: "Elm PrePrints" },
  ],
  [
    { type: "posted-content", subtype: "preprint", "group-title": "Ecology", publisher: "Elm" },
    { kind: "preprint", venue: "Elm preprint" },
  ],
  [
    { abstract: "<jats:title>Abstract</jats:title><jats:p>One.</jats:p><jats:p>Two.</jats:p>" },
    { abstract: "One. Two." },
  ],
])("reads %j", async (more, paper) => {
  expect(await paperFrom(csl(DOI, more))).toMatchObject(paper);
});
