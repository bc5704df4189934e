import { createLab } from "../lab.test-support";
import { draftSection } from "./draft-section";

function draftWith(publish) {
  const { build, workspace } = createLab();
  return draftSection(build("news", { publish }), workspace, {});
}

test("a release's record lists its dated paths, and no others", async () => {
  const { release } = await draftWith(({ out }) => {
    out.page("/always");
    out.page("/soon", { from: "2027-03-10" });
    out.resource("/call.ics", { until: "2027-04-01" });
  });
  expect(release.dated).toEqual([
    { path: "/soon", from: "2027-03-10" },
    { path: "/call.ics", until: "2027-04-01" },
  ]);
});

test.each(["2027-02-30", "10/03/2027", ""])("the date %j is refused at publishing", async (from) => {
  await expect(draftWith(({ out }) => out.page("/soon", { from }))).rejects.toThrow(
    `gives /soon the date "${from}", which is not a day`,
  );
});

test("a kind of record that is looked up must be declared, but for contract 1", async () => {
  const publish = ({ lookup }) => expect(lookup("member")).toBeNull();
  await expect(draftWith(publish)).rejects.toThrow('looks up "member" records without declaring that kind');

  const { build, workspace } = createLab();
  await draftSection(build("news", { publish, needs: ["member"] }), workspace, {});
  await draftSection(build("news", { publish }, { contract: 1 }), workspace, {});
});
