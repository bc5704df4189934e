import path from "node:path";
import { createMatcher } from "@labsite/shell";
import fc from "fast-check";
import { makeRelease } from "../release.test-support";
import { parseRelease } from "./parse-release";
import { releaseId } from "./release-id";
import { parseStorePath } from "./store-paths";

const { release } = makeRelease("news");
const parse = (change) => {
  const record = { ...release, id: releaseId({ ...release, ...change }), ...change };
  return parseRelease(Buffer.from(JSON.stringify(record)), "news");
};
const joined = (...pieces) =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 8 }).map((parts) => parts.join(""));

test("a record with a field from a later version keeps it", () => {
  expect(parse({ later: true })).toMatchObject({ later: true });
});

test.each([
  [{ format: 2 }, "This shell reads release format 1"],
  [{ name: "people" }, 'it describes the section "people", not "news"'],
  [{ id: release.id, contract: 3 }, "it does not match its id"],
  [{ id: "../x" }, "id: Expected a hash"],
  [{ routes: [{ path: "news", module: "./a" }] }, "routes.0.path"],
  [{ files: { ...release.files, "../../x.js": release.id } }, '"../../x.js" is not a path in a store'],
  [{ index: "../section.json" }, "which is not among its files"],
  [{ entry: { js: ["../../x.js"], css: [] } }, "which is not among its files"],
])("a record with %j is refused", (change, cause) => {
  expect(() => parse(change)).toThrow(cause);
});

test("an error page in the record's place is called that", () => {
  expect(() => parseRelease(Buffer.from("<html>"), "news")).toThrow("section.json is not JSON");
});

test("no path that is accepted leaves its build's folder", () => {
  const folder = `builds/${release.build}/`;
  fc.assert(
    fc.property(joined("..", "/", "\\", ".", "a", "%2e", "\0", "c:", "\n"), (rest) => {
      if (!parseStorePath(folder + rest)) return;
      expect(path.posix.normalize(folder + rest)).toBe(folder + rest);
      expect(path.win32.normalize(folder + rest)).toBe((folder + rest).replaceAll("/", "\\"));
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test("every route that is accepted can be matched against", () => {
  fc.assert(
    fc.property(joined("/", "/", ":a", ":1", ":", ".ics", "é", "(", "\ud800"), (rest) => {
      let routes;
      try {
        ({ routes } = parse({ routes: [{ path: `/${rest}`, module: "./a" }] }));
      } catch {
        return;
      }
      expect(() => createMatcher(routes)("/a/b")).not.toThrow();
    }),
    { seed: 1, numRuns: 1000 },
  );
});
