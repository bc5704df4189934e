import { readFile } from "node:fs/promises";
import path from "node:path";
import { expect, test } from "@playwright/test";
import { sampleWith } from "./support/content";
import { labsite, SAMPLE, scratch, warmDataFolder } from "./support/labsite";
import { bareContent, makeCurrent, publishProbe, revised, withText } from "./support/probe";

const run = async (command: string, content: string) =>
  labsite([command, "--content", content, "--data", await warmDataFolder()], { env: { PORT: "0" } });

test("the sample has no error and no warning", async () => {
  const { code, stdout } = await run("check", SAMPLE);
  expect(stdout).toMatch(/^Checked \d+ pages: 0 errors and 0 warnings/);
  expect(code).toBe(0);
});

test("check reports every fault in one run, each once, and start refuses the invalid file", async () => {
  const content = await sampleWith({
    "people/members/new.yaml": "family_name: New\nemial: new@example.org\n",
    "people/members/other.yaml": "family_name: Other\n\ncourses: VIHIMA12\n",
    "shell/pages/extra.md":
      "# Extra\n\n[a](/reserch)\n[b](/education#corses)\n[c](/publications/files/none.pdf)\n[d](/education#courses)\n",
  });

  const { code, stdout, stderr } = await run("check", content);
  expect(
    stdout
      .replaceAll(content + path.sep, "")
      .replaceAll("\n   ", "")
      .trim()
      .split("\n"),
  ).toEqual([
    'people/members/new.yaml:2: error: Unknown key "emial" Did you mean "email"?',
    'people/members/other.yaml:3: error: Unknown course "VIHIMA12" Did you mean "VIHIMA21"?',
    expect.stringMatching(/^shell\/pages\/extra.md:3: error: .* Did you mean "\/research"\?/),
    expect.stringMatching(/^shell\/pages\/extra.md:4: error: .*no anchor "corses" Did you mean "courses"\?/),
    expect.stringMatching(/^shell\/pages\/extra.md:5: error: The download "none.pdf" is missing/),
  ]);
  expect([code, stderr]).toEqual([1, expect.stringContaining("5 errors")]);

  const start = await run("start", content);
  expect(start.code).toBe(1);
  expect(start.stdout).toContain('new.yaml:2: error: Unknown key "emial"');
  expect(start.stdout + start.stderr).not.toMatch(/\n\s+at /);
});

test("a folder with no site.yaml gets a remedy", async () => {
  const { code, stderr } = await run("start", await scratch());
  expect([code, stderr]).toEqual([1, expect.stringMatching(/no site\.yaml.*labsite init/)]);
});

test("a path that cannot be used is named, with a remedy", async () => {
  const file = path.join(SAMPLE, "site.yaml");
  for (const args of [
    ["check", "--data", file],
    ["rollback", "people", "--to", file],
  ])
    expect(await labsite(args)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(
        /^Cannot use .*site\.yaml.*: a file is where a folder should be\. Name a folder.*\n$/,
      ),
    });
});

test("each schema that the editor setting names is written", async () => {
  const cwd = await scratch();
  const { stdout } = await labsite(["schemas", "schemas"], { cwd });
  const mapping = JSON.parse(stdout)["yaml.schemas"];
  expect(mapping["./schemas/site.json"]).toContain("content/site.yaml");
  for (const file of Object.keys(mapping))
    expect(JSON.parse(await readFile(path.join(cwd, file), "utf8"))).toHaveProperty("$schema");
});

test("check refuses a section elsewhere that does not fit, or fails its trial", async () => {
  const store = await scratch();
  const good = await publishProbe(store, "one");
  const content = await bareContent({ sections: { probe: path.join(store, "probe") } });
  expect((await run("check", content)).code).toBe(0);

  for (const [release, reason] of [
    [revised(good, { contract: 99 }), "it needs contract version 99"],
    [await withText(store, good, "throws"), "/probe/more fails: thrown on purpose"],
  ]) {
    await makeCurrent(store, release);
    expect(await run("check", content)).toMatchObject({
      code: 1,
      stdout: expect.stringContaining(
        `site.yaml:1: error: The site would refuse the section "probe": ${reason}`,
      ),
    });
  }
});
