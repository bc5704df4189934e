import { readIdentifier } from "./identifiers";

test.each([
  ["10.5555/Abc.1", "10.5555/Abc.1"],
  ["DOI: 10.5555/abc.", "10.5555/abc"],
  ["(doi:10.5555/s01(20)).", "10.5555/s01(20)"],
  ["<https://dx.doi.org/10.5555/abc?via=feed>", "10.5555/abc"],
  ["https://doi.org/10.5555%252Fabc", "10.5555/abc"],
  ["10.5555/a%3Cb%3E", "10.5555/a<b>"],
  ["10.5555/1(2)3{\\textless}4::a{\\textgreater}2.0.co;2-#", "10.5555/1(2)3<4::a>2.0.co;2-#"],
  ["{10.5555/a\\_b}", "10.5555/a_b"],
  ["https://journal.example.org/articles/10.5555/a.1/full", "10.5555/a.1"],
  ["https://journal.example.org/content/pdf/10.5555%2Fa.pdf?download=1#page=2", "10.5555/a"],
  ["https://journal.example.org/article?id=10.5555/a&type=printable", "10.5555/a"],
  ["https://www.biorxiv.org/content/10.1101/2020.01.02.123456v3.full.pdf", "10.1101/2020.01.02.123456"],
  ["https://doi.org/10.5555/a.v2/full", "10.5555/a.v2/full"],
  ["10.5555/100%", "10.5555/100%"],
])("%s is the DOI %s", (text, doi) => expect(readIdentifier(text)).toEqual({ doi }));

test.each([
  ["2001.00001", "2001.00001"],
  ["2110.12345v2.", "2110.12345"],
  ["arXiv:2001.00001v3 [cs.CR]", "2001.00001"],
  ["https://arxiv.org/pdf/2001.0001v1.pdf", "2001.0001"],
  ["http://arxiv.org/abs/math.GT/0309136", "math/0309136"],
  ["hep-th/9901001", "hep-th/9901001"],
])("%s is the arXiv id %s", (text, arxiv) => expect(readIdentifier(text)).toEqual({ arxiv }));

test("arXiv's own DOI gives both", () => {
  expect(readIdentifier("https://doi.org/10.48550/ARXIV.2001.00001")).toEqual({
    doi: "10.48550/ARXIV.2001.00001",
    arxiv: "2001.00001",
  });
});

test.each(["", "10.5555/", "10.5555/.", "2013.00001", "https://example.org/2001.00001"])(
  "%j is neither",
  (text) => expect(readIdentifier(text)).toBeNull(),
);
