import { fullName } from "../library/paper";
import { member, publish } from "./publish.test-support";

const members = {
  szucs: member("Dorottya", "Szűcs", "Dóra Vámosi"),
  gyuri: member("György", "Bálint"),
  anna: member("Anna Mária", "Kiss"),
  andras: member("András", "Kiss"),
  piet: member("Piet", "van den Oever"),
};
const linking = (author) => publish(`@misc{a, title = {T}, author = {${author}}}`, { members });

test.each([
  ["Sz\\H{u}cs, Dorottya", "szucs"],
  ["DOROTTYA SZUCS", "szucs"],
  ["Szűcs Dorottya", "szucs"],
  ["Dr. D. Szücs", "szucs"],
  ["Szucs D.", "szucs"],
  ["Szucs, DK", "szucs"],
  ["Dorottya K. Szűcs", "szucs"],
  ["Vamosi, D.", "szucs"],
  ["Bálint, Gy.", "gyuri"],
  ["Anna Kiss", "anna"],
  ["Kiss, András", "andras"],
  ["P. van den Oever", "piet"],
  ["Piet A. van den Oever", "piet"],
  ["van den Oever, Piet A.", "piet"],
  ["Dániel Szűcs", undefined],
  ["K. D. Szűcs", undefined],
  ["Szűcs", undefined],
  ["György, B.", undefined],
  ["Dorottya Nagy-Szűcs", undefined],
])("the author %s links to %s", async (author, userName) => {
  const { papers, faults } = await linking(author);
  expect([papers[0].authors[0].userName, faults]).toEqual([userName, []]);
});

test("when initials fit two members, neither is linked and the editor is warned", async () => {
  const { papers, faults } = await linking("Kiss, A.");
  expect(papers[0].authors[0].userName).toBeUndefined();
  expect(faults).toEqual([expect.stringMatching(/^warning a.bib:1 .*anna or andras/)]);
});

test("when commas stand between authors, the editor is warned", async () => {
  expect((await linking("Reed, T., Nagy, E.")).faults).toEqual([expect.stringContaining("read as 2 names")]);
});

test.each([
  ["林, 青岚", "林青岚", "lin"],
  ["林 青岚", "林青岚", "lin"],
  ["林青岚", "林青岚", "lin"],
  ["青岚 林", "青岚林", "lin"],
  ["Lin, Q.", "Q. Lin", "lin"],
  ["林, 岚青", "林岚青", undefined],
])("of a member with two names, %s is shown as %s and links to %s", async (author, shown, userName) => {
  const lin = { name: { zh: "林青岚", en: "Qinglan Lin" }, aliases: ["林, 青岚", "Lin, Qinglan"] };
  const { papers } = await publish(`@misc{a, title = {T}, author = {${author}}}`, { members: { lin } });
  expect(papers[0].authors.map((person) => [fullName(person), person.userName])).toEqual([[shown, userName]]);
});
