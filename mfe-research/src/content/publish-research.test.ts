import { inLanguage } from "labsite/content";
import { publishResearch } from "./publish-research";

async function publish(file) {
  const out = { data: jest.fn(), page: jest.fn(), search: jest.fn() };
  await publishResearch({ read: { yaml: async () => file }, out });
  return { out, found: out.search.mock.calls.map(([entry]) => inLanguage(entry, "en")) };
}

test("with no file, an empty page is published", async () => {
  const { out, found } = await publish(null);
  expect(out.data).toHaveBeenCalledWith("research", {
    areas: [],
    projects: [],
    pastProjects: [],
    prototypes: [],
  });
  expect(out.page).toHaveBeenCalledWith("/research");
  expect(found).toEqual([{ group: "Research", path: "/research", title: "Research" }]);
});

test("a project is found by its title as plain text, and leads to its part of the page", async () => {
  const project = { title: "R&amp;D after <em>Nightjar</em>", funder: "Fund" };
  const { found } = await publish({
    value: { areas: [], projects: [], past_projects: [project], prototypes: [] },
  });
  expect(found[1]).toEqual({
    group: "Research",
    path: "/research#past-projects",
    title: "R&D after Nightjar",
    keywords: ["Fund"],
  });
});
