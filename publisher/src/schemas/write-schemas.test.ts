import { readFileSync } from "node:fs";
import path from "node:path";
import { field, z } from "labsite/content";
import { createLab } from "../lab.test-support";
import { writeSchemas } from "./write-schemas";

test("a schema is mapped to its files, and takes what the reader takes", () => {
  const { root, contentFolder, build } = createLab();
  const schemas = {
    "members/*.yaml": z.strictObject({ name: field.phrase(), tags: field.list(field.text()) }),
  };
  const folder = path.join(root, "schemas");

  expect(writeSchemas([build("people", { schemas })], { folder, contentFolder, root })).toEqual({
    "yaml.schemas": {
      "./schemas/people-members.json": ["content/people/members/*.yaml", "content/people/members/*.yml"],
      "./schemas/people-pages.json": ["content/people/pages/**/*.yaml", "content/people/pages/**/*.yml"],
    },
  });
  const written = z.fromJSONSchema(
    JSON.parse(readFileSync(path.join(folder, "people-members.json"), "utf8")),
  );
  const files = [
    { name: { hu: "A" }, tags: 1 },
    { name: "A", tags: ["b"] },
    { name: "A" },
    { name: "A", tgas: [] },
    {},
  ];
  expect(files.map((file) => written.safeParse(file).success)).toEqual([true, true, true, false, false]);
});
