import { member, publish } from "./publish.test-support";

test("the search form lists the members by name, whatever their degrees", async () => {
  const members = {
    kiss: { ...member("Anna", "Kiss"), name: { hu: "Dr. habil. Kiss Anna", en: "Dr. habil. Anna Kiss" } },
    nagy: member("Ede", "Nagy"),
  };
  const { data } = await publish("", { members });
  expect(data.overview.members.map(({ name }) => name)).toEqual(["Anna Kiss", "Ede Nagy"]);
});
