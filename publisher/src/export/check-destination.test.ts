import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { checkDestination } from "./check-destination";

const lab = realpathSync(mkdtempSync(path.join(tmpdir(), "labsite-")));
const content = path.join(lab, "content");
mkdirSync(content);
symlinkSync(content, path.join(lab, "alias"));
writeFileSync(path.join(lab, "notes.txt"), "");
afterAll(() => rmSync(lab, { recursive: true }));

const check = (dir) => checkDestination(path.join(lab, dir), { "content folder": content });

test.each([
  ["content", "is the content folder"],
  [".", "holds the content folder"],
  ["alias/new/public", "is inside the content folder"],
  ["notes.txt", "is a file"],
])("%s is refused, since it %s", (dir, cause) => expect(() => check(dir)).toThrow(cause));

test("a new folder whose name only starts like the content's is accepted", () => {
  expect(check("content-out/site")).toBe(path.join(lab, "content-out/site"));
});
