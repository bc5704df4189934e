import { readFileSync } from "node:fs";
import path from "node:path";
import { shortHash } from "@labsite/shared/build/short-hash";
import { parseRelease } from "../mirror/parse-release";
import { makeRelease, put, scratch } from "../release.test-support";
import { asContract2 } from "./as-contract-2";
import { inInstalledShell } from "./in-installed-shell";

test("a contract 1 section that fills the course cards also offers the courses block", () => {
  const { slots, blocks } = asContract2({ contract: 1, slots: { "course-cards": "./cards" } });
  expect(slots["::courses"]).toBe("./cards");
  expect(Object.keys(blocks)).toEqual(["courses"]);
  expect(asContract2({ contract: 2, slots: { "course-cards": "./cards" } }).blocks).toBeUndefined();
});

test("an old shell release becomes a valid one with the installed code and its own content", async () => {
  const text = { title: "Old", pieces: [{ kind: "courses", items: ["C1"] }] };
  const name = `${shortHash(JSON.stringify(text))}.json`;
  const routes = [{ path: "/" }, { path: "/old", module: "prose", page: { hu: name, en: name } }];
  const { release: old, contents } = makeRelease("shell", { contract: 1, code: "old", text, routes });

  const [dist, mirror] = [scratch(), scratch()];
  const code = {
    contract: 2,
    routes: [{ path: "/", module: "./new" }],
    files: { "server.cjs": shortHash("new") },
  };
  put(dist, "build.json", JSON.stringify(code));
  put(dist, "server.cjs", "new");
  const files = {
    read: async (file) => contents[file],
    write: (file, content) => put(mirror, file, content),
  };
  const release = parseRelease(
    Buffer.from(JSON.stringify(await inInstalledShell(old, files, dist))),
    "shell",
  );

  const read = (file) => readFileSync(path.join(mirror, file), "utf8");
  expect(release).toMatchObject({ contract: 2, storedAs: old.id, data: old.data });
  expect(read(`builds/${release.build}/server.cjs`)).toBe("new");
  expect(release.routes.map(({ module }) => module)).toEqual(["./new", "prose"]);
  expect(JSON.parse(read(`files/${release.routes[1].page.en}`))).toEqual({
    title: "Old",
    pieces: [{ kind: "offered", name: "courses", options: { courseIds: ["C1"] } }],
  });
  expect(await inInstalledShell(release, files, dist)).toBe(release);
});
