import { createLab } from "../lab.test-support";
import { draftForStore } from "../publish/draft-for-store";
import { draftSite } from "../site/draft-site";

jest.mock("@labsite/renderer", () => ({ ...jest.requireActual("@labsite/renderer"), MAX_PAGES: 2 }));

const TWO = {
  "s/pages/a.hu.md": "# A",
  "s/pages/a.en.md": "# A",
  "s/pages/sub/b.md": "# B",
  "s/pages/.c.md": "",
};

function commandsOn(files, publish = async () => {}) {
  const lab = createLab(files);
  const progress = jest.fn();
  const [workspace, build] = [{ ...lab.workspace, progress }, lab.build("s", { publish })];
  return {
    progress,
    commands: [() => draftSite({ workspace, builds: [build] }), () => draftForStore(build, workspace, [])],
  };
}

test("a section at the limit is drafted, and its translations count once", async () => {
  for (const command of commandsOn(TWO).commands) expect((await command()).faults).toEqual([]);
});

test("past the limit, check and publish refuse before they read a file", async () => {
  const { commands, progress } = commandsOn({ ...TWO, "s/pages/c.md": "# C" });
  for (const command of commands)
    await expect(command()).rejects.toThrow("s has 3 pages, and the limit is 2");
  expect(progress).not.toHaveBeenCalled();
});

test("the pages of a content module count too", async () => {
  const publish = async ({ out }) =>
    out.route({ path: "/c", module: "prose", page: {} }, { file: "s", line: 1 });
  for (const command of commandsOn(TWO, publish).commands)
    await expect(command()).rejects.toThrow("has 3 pages");
});
