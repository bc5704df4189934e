import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { allowInstall } from "./npm-install";

const GIT = "git+https://git.example.org/labsite.git";

let project: string;
beforeEach(() => (project = mkdtempSync(path.join(tmpdir(), "labsite-npm-"))));
afterEach(() => rmSync(project, { recursive: true }));

function npmrcAfter(spec: string, before?: string) {
  const file = path.join(project, ".npmrc");
  writeFileSync(path.join(project, "package.json"), JSON.stringify({ dependencies: { labsite: spec } }));
  if (before) writeFileSync(file, before);
  allowInstall(path.join(project, "a subfolder"));
  return existsSync(file) ? readFileSync(file, "utf8") : null;
}

test.each([
  [GIT, "allow-git=all\n"],
  ["github:quill/labsite#v1", "allow-git=all\n"],
  ["https://example.org/labsite-0.1.0.tgz", "allow-remote=all\n"],
  ["file:labsite-0.1.0.tgz", null],
  ["workspace:*", null],
])("a project that takes labsite from %s gets the .npmrc %j", (spec, expected) => {
  expect(npmrcAfter(spec)).toBe(expected);
});

test("the project's other settings stay", () => {
  expect(npmrcAfter(GIT, "fund=false")).toBe("fund=false\nallow-git=all\n");
});

test("a value that the project has chosen is not overridden", () => {
  expect(npmrcAfter(GIT, "allow-git = root\r\n")).toBe("allow-git = root\r\n");
});
