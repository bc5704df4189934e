import { appendFile, cp, readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { expect, test } from "@playwright/test";
import { labsite, ROOT, SAMPLE, scratch } from "./support/labsite";

/** A team's folder, which has the content of its own section and no other. */
async function createTeam(section: string) {
  const cwd = await scratch();
  const content = path.join(cwd, "content", section);
  await cp(path.join(SAMPLE, section), content, { recursive: true });
  const run = (command: string, ...args: string[]) =>
    labsite([command, section, "--to", "store", ...args], { cwd });
  return { cwd, content, run };
}

test("of two publishes at once, one adds the release and the other finds it there", async () => {
  const team = await createTeam("education");
  expect(await team.run("publish")).toMatchObject({ code: 0, stdout: expect.stringContaining("Published") });
  await cp(
    path.join(team.content, "courses/VIHIAV34.yaml"),
    path.join(team.content, "courses/NEWCOURS.yaml"),
  );
  const both = await Promise.all([team.run("publish"), team.run("publish")]);
  expect(both.map(({ stdout }) => stdout.split(" ")[0]).sort()).toEqual(["Nothing", "Published"]);
  expect((await team.run("releases")).stdout).toMatch(/^\w{24} .* current\n\w{24} .* previous\n$/);
});

test("a release that is invalid, does not fit or throws is refused, and the store gets none", async () => {
  const team = await createTeam("research");
  const build = path.join(team.cwd, "dist");
  await cp(path.join(ROOT, "mfe-research/dist"), build, { recursive: true });
  const record = JSON.parse(await readFile(path.join(build, "build.json"), "utf8"));
  async function refusal(changes: object) {
    await writeFile(path.join(build, "build.json"), JSON.stringify({ ...record, ...changes }));
    const { code, stderr } = await team.run("publish", "--from", build);
    expect(code).toBe(1);
    return stderr;
  }

  expect(await refusal({ contract: 99 })).toContain("needs contract version 99");
  expect(await refusal({ shared: { react: "^99.0.0" } })).toContain("needs react ^99.0.0");
  const routes = [{ ...record.routes[0], path: "/healthz" }];
  expect(await refusal({ routes })).toContain("the route /healthz belongs to the server");
  const noSlash = [{ ...record.routes[0], path: "research" }];
  expect(await refusal({ routes: noSlash })).toContain("not valid: routes.0.path");

  await writeFile(
    path.join(build, "content.cjs"),
    "exports.default = { publish: async ({ out }) => out.page('/research') }",
  );
  expect(await refusal({})).toMatch(/trial failed.*\/research/);

  await appendFile(path.join(team.content, "research.yaml"), "\nunheard_of: 1\n");
  expect((await team.run("publish")).stderr).toMatch(/research\.yaml:\d+: error: Unknown key "unheard_of"/);
  expect((await team.run("releases")).stderr).toContain("has no release of research");
});

test("a publish that would empty a live section is refused, unless it is asked for", async () => {
  const team = await createTeam("research");
  const from = ["--from", path.join(ROOT, "mfe-research/dist")];
  await team.run("publish");
  expect(await team.run("publish", ...from, "--content", "no-such-folder")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("There is no content folder"),
  });
  await rm(path.dirname(team.content), { recursive: true });
  expect(await team.run("publish", ...from)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("--allow-empty"),
  });
  expect((await team.run("publish", ...from, "--allow-empty")).stdout).toContain("Published");
});
