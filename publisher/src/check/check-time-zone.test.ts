import { createLab, linesOf } from "../lab.test-support";
import { draftSite } from "../site/draft-site";

test.each([
  ["", [3, 5], [expect.stringMatching(/^warning s\/a.yaml:3 .*taken as UTC.*time_zone/)]],
  ["", [], []],
  ["time_zone: UTC", [3], []],
])(
  "with %j in site.yaml and times at the lines %j, only a missing zone is warned of",
  async (zone, lines, expected) => {
    const lab = createLab({ "site.yaml": `name: Lab\n${zone}` });
    const publish = async ({ out }) => lines.forEach((line) => out.localTime({ file: "s/a.yaml", line }));
    const { faults } = await draftSite({ workspace: lab.workspace, builds: [lab.build("s", { publish })] });
    expect(linesOf(faults)).toEqual(expected);
  },
);
