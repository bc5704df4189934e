import { inLanguage } from "labsite/content";
import { resolvePerson } from "./person";

const members = new Map([["kiss", { name: { hu: "Kiss Anna", en: "Anna Kiss" } }]]);

test.each([
  ["has the member", members, { name: "Anna Kiss", url: "/member/kiss" }],
  ["lacks the member", new Map(), { name: "kiss" }],
  ["does not exist", null, { name: "kiss" }],
])("when the list of members %s, a user name gives %j", (_, found, person) => {
  const context = { lookup: () => found, out: { refer: jest.fn() } };
  expect(inLanguage(resolvePerson(context, "kiss", {}), "en")).toEqual({ userName: "kiss", ...person });
  expect(context.out.refer).toHaveBeenCalledWith("member", "kiss", {}, undefined);
});
