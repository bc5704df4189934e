import { fullName } from "../../library/paper";
import { createLab, csl, ILARIA, ODO, preprintCsl, status, summary, works } from "./stand-in.test-support";

const [DOI, PREPRINT] = ["10.5555/locks.1", "10.1101/2019.11.02.1"];
const LIST = `v3.0/${ILARIA}/works`;
const DETAILS = { [DOI]: csl(DOI), [PREPRINT]: preprintCsl(PREPRINT) };
const article = summary(1, { doi: DOI });
const preprint = summary(2, { doi: PREPRINT, type: "other", year: 2019 });

const labWith = (...groups) => createLab({ ...DETAILS, ...works(ILARIA, ...groups) });
const keysOf = (lab) => [...lab.read("orcid.bib").matchAll(/^@\w+\{(.*),$/gm)].map(([, key]) => key);
const kinds = (lines) => lines.map((line) => line.split(" ")[0]);

async function labOfTwo(ofIlaria, ofOdo) {
  const lab = await createLab({ ...DETAILS, ...works(ILARIA, ...ofIlaria), ...works(ODO, ...ofOdo) });
  lab.members.brix.orcid = ODO;
  return lab;
}

test("a second run changes nothing, in whatever order the works come, and asks for no DOI again", async () => {
  const other = summary(3, { title: "A {Second} Look at 100% of Keys" });
  const lab = await labWith(article, other);
  await lab.sync();
  const first = lab.read("orcid.bib");
  Object.assign(lab.replies, works(ILARIA, other, article));
  expect(kinds(await lab.sync())).toEqual(["unchanged", "unchanged", "warning"]);
  expect(lab.read("orcid.bib")).toBe(first);
  expect(lab.requests.filter(({ name }) => name === DOI)).toHaveLength(1);
});

test("a dry run says what it would do, and writes neither the file nor the cache", async () => {
  const lab = await labWith(article);
  expect(kinds(await lab.sync({ dryRun: "yes" }))).toEqual(["added"]);
  expect([lab.read("orcid.bib"), lab.cache.size]).toEqual([null, 0]);
});

test("refuses, before any request, a file that is not its own or is damaged, and members without their own iD", async () => {
  const lab = await labWith(article);
  await lab.sync();
  const own = lab.read("orcid.bib");
  lab.requests.length = 0;
  lab.write("orcid.bib", "@misc{mine, title={Mine}}");
  await expect(lab.sync()).rejects.toThrow("was not written by this command");
  lab.write("orcid.bib", own.replace("  year", "<<<<<<< HEAD\n  year"));
  await expect(lab.sync()).rejects.toThrow("orcid.bib:4 is damaged");
  lab.write("orcid.bib", own);
  lab.members.brix.orcid = ILARIA;
  await expect(lab.sync()).rejects.toThrow("brix and ferro have the same ORCID iD");
  lab.members.brix.orcid = lab.members.ferro.orcid = undefined;
  await expect(lab.sync()).rejects.toThrow("No member has an ORCID iD");
  expect(lab.requests).toEqual([]);
});

describe("versions", () => {
  test.each([
    ["in one group", [[preprint, article]]],
    ["in two groups", [preprint, article]],
    ["in one entry with both DOIs", [summary(2, { type: "preprint", doi: [PREPRINT, DOI] })]],
  ])("the article wins over its preprint %s", async (_, groups) => {
    const lab = await labWith(...groups);
    await lab.sync();
    expect(keysOf(lab)).toHaveLength(1);
    expect(lab.read("orcid.bib")).toContain(`doi = {${DOI}},\n  preprint = {${PREPRINT}},`);
  });

  test("a preprint gives way to the article that its DOI names a month later, and its key stays", async () => {
    const lab = await labWith(preprint);
    await lab.sync();
    lab.replies[PREPRINT] = preprintCsl(PREPRINT, { relation: { "is-preprint-of": [{ id: DOI }] } });
    await lab.clock.sleep(31 * 86_400_000);
    expect(await lab.sync()).toEqual([
      expect.stringMatching(/^changed ferro2019opening: .*\[type, journal, year/),
    ]);
    expect(await lab.papers()).toMatchObject([{ id: "ferro2019opening", kind: "journal", year: 2020 }]);
  });

  test("of two entries that turn out to be one paper, the other's address redirects", async () => {
    const renamed = { ...preprint, title: { title: { value: "Early Thoughts" } } };
    const lab = await labWith(renamed, article);
    lab.replies[PREPRINT] = preprintCsl(PREPRINT, { title: "Early Thoughts" });
    await lab.sync();
    Object.assign(lab.replies, works(ILARIA, [renamed, article]));
    expect((await lab.sync())[0]).toMatch(/^removed ferro2019early: .*\[merged into ferro2020opening\]/);
    await lab.sync();
    expect(await lab.papers()).toMatchObject([{ id: "ferro2020opening", formerIds: ["ferro2019early"] }]);
  });

  test("an article with only an arXiv id is no preprint", async () => {
    const lab = await labWith(summary(1, { venue: "Journal of Locks", arxiv: "arXiv:2001.01234v2" }));
    await lab.sync();
    expect(lab.read("orcid.bib")).toMatch(/@article.*preprint = \{10.48550\/arxiv.2001.01234\}/s);
  });

  test("a repository's versions of an upload, and its undated copy, are one entry", async () => {
    const upload = (code, doi, title) => summary(code, { type: "other", doi, title });
    const lab = await labWith(
      upload(1, "10.6084/M9.FIGSHARE.7.V1", "Old name"),
      upload(2, "10.6084/m9.figshare.7", "Lock data"),
      summary(3, { title: "Lock Data", year: null }),
    );
    await lab.sync();
    expect(await lab.papers()).toMatchObject([{ title: "Lock data", doi: "10.6084/m9.figshare.7" }]);
  });

  test.each([
    ["a workshop paper and its journal version", { type: "conference-paper" }, {}],
    ["two editorials", { title: "Editorial", doi: "10.5555/a" }, { title: "Editorial", doi: "10.5555/b" }],
    ["talks in two years", { type: "other", year: 2018 }, { type: "other", year: 2019 }],
  ])("%s both stay, each with its key", async (_, one, other) => {
    const lab = await labWith(summary(1, one), summary(2, other));
    await lab.sync();
    expect(keysOf(lab)).toHaveLength(2);
    expect(kinds(await lab.sync()).filter((kind) => kind !== "warning")).toEqual(["unchanged", "unchanged"]);
  });

  test("a preprint with nearly the article's title, and an undated copy with a cut one, join the article", async () => {
    const lab = await labWith(
      summary(1, { title: "Toward Opening Every Lock with Stray Frames at Night" }),
      summary(2, { title: "Towards opening every lock with stray frames at night", type: "preprint" }),
      summary(3, { title: "Toward Opening Every Lock with Stray", type: "other", year: null }),
      summary(4, { title: "Toward Opening Every Lock with Stray Frames at Noon", type: "preprint" }),
    );
    await lab.sync();
    expect((await lab.papers()).map(({ title }) => title.split(" ").at(-1)).sort()).toEqual([
      "Night",
      "Noon",
    ]);
  });

  test("a conference paper and its journal version stay apart, though they share a preprint", async () => {
    const arxiv = "2001.01234";
    const lab = await labWith([
      summary(1, { type: "conference-paper", doi: "10.5555/conf", arxiv }),
      summary(2, { doi: DOI, arxiv }),
    ]);
    await lab.sync();
    expect(kinds(await lab.sync()).filter((kind) => kind !== "warning")).toEqual(["unchanged", "unchanged"]);
  });

  test("chapters that carry their book's DOI both stay, as chapters of that book", async () => {
    const chapter = (code, title) => summary(code, { type: "book-chapter", doi: DOI, title });
    const lab = await labWith([chapter(1, "Pins"), chapter(2, "Springs")]);
    lab.replies[DOI] = csl(DOI, { type: "edited-book", title: "The Lock Book" });
    await lab.sync();
    expect(await lab.papers()).toMatchObject(
      ["Pins", "Springs"].map((title) => ({ title, kind: "chapter", venue: "The Lock Book" })),
    );
  });
});

describe("members", () => {
  test("a shared paper is one entry, which stays while one of them lists it", async () => {
    const lab = await labOfTwo([article], [summary(7, { doi: `https://doi.org/${DOI.toUpperCase()}` })]);
    expect(kinds(await lab.sync())).toEqual(["added"]);
    expect(lab.read("orcid.bib")).toContain("members = {brix, ferro}");
    Object.assign(lab.replies, works(ILARIA));
    expect(kinds(await lab.sync())).toEqual(["changed", "warning"]);
    Object.assign(lab.replies, works(ODO));
    expect(kinds(await lab.sync())).toEqual(["removed", "warning", "warning"]);
  });

  test("only works of their years are taken, and an undated one with a warning", async () => {
    const lab = await labWith(
      ...[2017, 2018, 2020, 2021, null].map((year, code) => summary(code, { title: `Of ${year}`, year })),
    );
    Object.assign(lab.members.ferro, { joined: "2018-09-01", left: "2020" });
    expect(await lab.sync()).toContainEqual(expect.stringMatching(/^warning ferronull: It has no date/));
    expect((await lab.papers()).map(({ year }) => year)).toEqual([2020, 2018, undefined]);
  });

  test("the DOI's year counts, and so does that of a preprint", async () => {
    const lab = await labWith(summary(1, { doi: DOI, year: 2019 }));
    lab.members.ferro.left = "2019";
    expect(kinds(await lab.sync())).toEqual(["warning"]);
    Object.assign(lab.replies, works(ILARIA, [article, preprint]));
    expect(kinds(await lab.sync())).toEqual(["added"]);
  });
});

describe("a work with no DOI", () => {
  const bare = summary(1, { venue: "Journal of Locks" });
  const credit = (value, role = "author") => ({
    "credit-name": { value },
    "contributor-attributes": { "contributor-role": role },
  });
  const bibtex = (text) => ({ citation: { "citation-type": "bibtex", "citation-value": text } });

  test.each([
    [
      {
        contributors: {
          contributor: [
            credit("Ferro I"),
            credit("Odo van Brix"),
            credit("Quill, M."),
            credit("Yan Dovrin", "editor"),
          ],
        },
      },
      ["I. Ferro", "Odo van Brix", "M. Quill"],
    ],
    [
      {
        contributors: { contributor: [credit("Ilaria Ferro")] },
        ...bibtex('@article{k, author="Ferro, Ilaria and Lo{\\"i}c Brix"}'),
      },
      ["Ilaria Ferro", "Loïc Brix"],
    ],
    [
      { contributors: { contributor: [credit("Ilaria Ferro")] }, ...bibtex("@article{k, author={Broken") },
      ["Ilaria Ferro"],
    ],
  ])("takes its authors from the full work: %#", async (more, names) => {
    const lab = await labWith(bare);
    lab.replies[`v3.0/${ILARIA}/work/1`] = { ...bare, ...more };
    expect(kinds(await lab.sync())).toEqual(["added"]);
    expect((await lab.papers())[0].authors.map(fullName)).toEqual(names);
  });
});

describe("a failing service", () => {
  const orcidError = (code, error, message = "") =>
    status(code, {}, { "error-code": error, "developer-message": message });

  test.each([
    ["status 500", status(500)],
    ["keeps answering 503", status(503)],
    ["cannot be reached", (response) => response.destroy()],
    ["cannot be read", status(200, {}, "<html>Sign in to the Wi-Fi</html>")],
    ["cannot be read", { group: [{ "work-summary": [{ title: 7 }] }] }],
    ["cannot be read", {}],
    ["is locked", orcidError(409, 9018)],
    ["is deactivated", orcidError(409, 9044)],
    ["does not exist", orcidError(404, 9016)],
    [
      "merged into 0000-0001-5109-3700",
      orcidError(301, 9007, `Refer to account: 0000-0001-5109-3700. ORCID ${ILARIA}`),
    ],
  ])("leaves that member's entries as they were, and syncs the others: %s", async (cause, reply) => {
    const lab = await labOfTwo([article, summary(3, { title: "Hers Alone" })], [article]);
    await lab.sync();
    const before = lab.read("orcid.bib");
    Object.assign(lab.replies, { [LIST]: reply }, works(ODO, article, summary(9, { title: "Tumblers" })));
    expect((await lab.sync()).at(-1)).toMatch(new RegExp(`^failed ferro: .*${cause}`));
    expect(lab.read("orcid.bib").replace(/@article\{brix2020tumblers,.*?\n\}\n\n/s, "")).toBe(before);
    expect(keysOf(lab)).toHaveLength(3);
  });

  test.each([
    [status(500), ["unchanged", "failed"]],
    [status(404), ["unchanged"]],
  ])("takes no details away, even with no cache: %#", async (reply, expected) => {
    const lab = await labWith(article);
    await lab.sync();
    const before = lab.read("orcid.bib");
    lab.cache.clear();
    lab.replies[DOI] = reply;
    expect(kinds(await lab.sync())).toEqual(expected);
    expect(lab.read("orcid.bib")).toBe(before);
  });

  test("keeps a new work from its summary, and completes it under the same key at the next sync", async () => {
    const lab = await labWith(summary(1, { doi: DOI, title: "Locks (draft)", venue: "J. Locks" }));
    lab.replies[DOI] = status(500);
    expect(kinds(await lab.sync())).toEqual(["added", "warning", "failed"]);
    expect(await lab.papers()).toMatchObject([
      { id: "ferro2020locks", title: "Locks (draft)", venue: "J. Locks", year: 2020 },
    ]);
    lab.replies[DOI] = csl(DOI);
    expect(kinds(await lab.sync())).toEqual(["changed"]);
    expect(await lab.papers()).toMatchObject([{ id: "ferro2020locks", venue: "Journal of Locks" }]);
  });
});
