import { once } from "node:events";
import { createServer } from "node:http";
import path from "node:path";
import { storeRelease } from "@labsite/renderer/testing";
import { createLab, linesOf } from "../lab.test-support";
import { draftSite } from "./draft-site";
import { fetchElsewhere } from "./fetch-elsewhere";

/** A lab whose section "news" is at `source`, and whose own content module does `publish`. */
async function faultsWith(source, publish = async () => {}) {
  const lab = createLab({ "site.yaml": `name: A\nsections:\n  news: ${source}` });
  storeRelease(path.join(lab.store, "news"), "news", {
    routes: [{ path: "/third" }],
    records: { post: { a: {} } },
  });
  const site = await draftSite(
    { workspace: lab.workspace, builds: [lab.build("s", { publish })] },
    (plan, report) =>
      fetchElsewhere(plan, report, { mirror: path.join(lab.root, "mirror"), indexOnly: true }),
  );
  return linesOf(site.faults);
}

test("the routes and records of a section elsewhere count like a local one's", async () => {
  const place = { file: "s/third.md", line: 1 };
  const faults = await faultsWith("../store/news", async ({ out }) => {
    out.route({ path: "/third", module: "prose", page: {} }, place);
    for (const id of ["a", "zzz"]) out.refer("post", id, { ...place, line: 2 });
  });
  expect(faults).toEqual([
    expect.stringMatching(/^error s\/third.md:1 The path \/third is already a page of news/),
    expect.stringMatching(/^loss s\/third.md:2 Unknown post "zzz"/),
  ]);
});

test("a folder with no section.json fails the check", async () => {
  expect(await faultsWith("../no-such-store/news")).toEqual([
    expect.stringMatching(/^loss site.yaml:3 .*section.json cannot be read: it does not exist/),
  ]);
});

test("a host with no section.json fails the check, and one that is down only warns", async () => {
  const host = createServer((request, reply) => {
    if (request.url.startsWith("/down")) request.socket.destroy();
    else reply.writeHead(404, { connection: "close" }).end();
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${host.address().port}`;
  const faults = [await faultsWith(`${origin}/news`), await faultsWith(`${origin}/down`)];
  host.close();
  expect(faults).toEqual([
    [expect.stringMatching(/^loss .*404/)],
    [expect.stringMatching(/^warning site.yaml:3 /)],
  ]);
});
