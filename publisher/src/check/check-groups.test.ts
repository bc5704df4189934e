import { createLab, linesOf } from "../lab.test-support";
import { draftSite } from "../site/draft-site";

async function draft(posts, files = {}) {
  const lab = createLab(files);
  const routes = ["/news", "/news/:id"].map((path) => ({ path, group: "news" }));
  const publish = async ({ out }) => posts.forEach((path) => out.page(path));
  const builds = [
    lab.build("shell", { publish: async () => {} }),
    lab.build("room", { publish }, { routes, menu: [routes[0]] }),
  ];
  const { drafts, faults } = await draftSite({ workspace: lab.workspace, builds });
  return { ...drafts[1].release, faults: linesOf(faults) };
}

test("a group exists only with its content", async () => {
  expect(await draft([])).toMatchObject({ routes: [], menu: [], faults: [] });
  expect(await draft(["/news/a"])).toMatchObject({ routes: { length: 2 }, menu: { length: 1 }, faults: [] });
});

test.each([
  ["shell/pages/news.md", 'The "news" pages of room are not shown, since /news is a page of shell'],
  ["room/pages/news.md", 'The "news" pages of room are not shown, since /news is a page of room'],
  ["shell/pages/news/a.md", "The page /news/a of room is not shown"],
])("%s is no error, and what it hides is named", async (file, warning) => {
  const { faults } = await draft(["/news", "/news/a"], { [file]: "# Ours" });
  expect(faults).toEqual([expect.stringContaining(`warning room:1 ${warning}`)]);
});
