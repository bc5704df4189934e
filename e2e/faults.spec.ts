import path from "node:path";
import { scratch, startSite } from "./support/labsite";
import { bareContent, get, publishProbe } from "./support/probe";
import { expect, test } from "./support/test";

let site;

test.beforeAll(async () => {
  const store = await scratch();
  await publishProbe(store, "one");
  const args = ["--section", `probe=${path.join(store, "probe")}`];
  site = await startSite({ content: await bareContent(), args });
});
test.afterAll(() => site?.stop());

const begun = async (prefix: string) =>
  JSON.parse((await get(site, "/v1/probe/worker")).text).begun.filter((id) => id.startsWith(prefix));
const untilBegun = (id: string) => expect.poll(() => begun(id), { intervals: [20] }).toContain(id);
const replacements = () => site.log().match(/The renderer is replaced/g)?.length ?? 0;

function expectUnavailable({ status, headers, text }) {
  expect([status, headers["retry-after"], headers["cache-control"]]).toEqual([503, "5", "no-store"]);
  expect(text).toContain("Not available just now");
}

for (const [kind, status, fallback] of [
  ["loader", 500, "This page could not be shown"],
  ["component", 500, "This page could not be shown"],
  ["slot", 200, "This part of the page could not be loaded."],
]) {
  test(`a ${kind} that throws shows the fallback inside the frame, uncached`, async () => {
    const page = await get(site, `/en/probe/fault/${kind}`);
    expect([page.status, page.headers["cache-control"]]).toEqual([status, "no-store"]);
    expect(page.text).toMatch(new RegExp(`<header.*<main.*${fallback}.*</main>.*<footer`, "s"));
    expect(page.text).not.toContain("on purpose");
    expect((await get(site, `/probe?n=${kind}`)).status).toBe(200);
  });
}

test("a stray rejection costs its own request, and a late timer none", async () => {
  const [stray, other] = await Promise.all([
    get(site, "/en/probe/fault/rejection"),
    get(site, "/probe/work/beside?wait=200"),
  ]);
  expectUnavailable(stray);
  expect(other.status).toBe(200);
  await get(site, "/probe/fault/timer");
  expect((await get(site, "/probe/work/after?wait=200")).status).toBe(200);
  expect(replacements()).toBe(0);
});

test("identical requests share one render", async () => {
  const pages = await Promise.all(Array.from({ length: 50 }, () => get(site, "/probe/work/same?wait=300")));
  expect(new Set(pages.map(({ status }) => status))).toEqual(new Set([200]));
  expect(await begun("same")).toEqual(["same"]);
});

test("requests that are abandoned in the queue are never rendered", async () => {
  const leave = new AbortController();
  const requests = Array.from({ length: 60 }, (_, n) =>
    get(site, `/probe/work/gone${n}?busy=100`, { signal: leave.signal }),
  );
  await Promise.any(requests);
  leave.abort();
  await Promise.allSettled(requests);
  // This one queues behind whatever is left of them.
  expect((await begun("gone")).length).toBeLessThan(20);
  expect(replacements()).toBe(0);
});

test("of 1,000 uncached requests at once most are turned away, and the real pages overtake the rest", async () => {
  await get(site, "/probe");
  const flood = Array.from({ length: 1000 }, (_, n) => get(site, `/en/probe/work/flood${n}?busy=15`));
  let served = 0;
  for (const reply of flood) void reply.then(({ status }) => (served += Number(status === 200)));
  expectUnavailable(
    await Promise.any(flood.map(async (reply) => ((await reply).status === 503 ? reply : Promise.reject()))),
  );

  const real = await Promise.all([get(site, "/probe"), get(site, "/en/probe/more")]);
  const servedByThen = served;
  expect(real.map(({ status }) => status)).toEqual([200, 200]);

  const statuses = (await Promise.all(flood)).map(({ status }) => status);
  expect(new Set(statuses)).toEqual(new Set([200, 503]));
  expect(served).toBeLessThan(500);
  expect(served - servedByThen).toBeGreaterThan(50);
});

for (const [kind, url, cause] of [
  ["loops for ever", "/probe/fault/loop", "it blocked the renderer"],
  ["runs out of memory", "/probe/fault/memory", "it ran out of memory"],
  ["grows one array without end", "/probe/stall/array", "it ran out of memory"],
  ["exits", "/probe/stall/exit", "it ended the renderer"],
]) {
  test(`a page that ${kind} gets 503, its neighbours are retried, and it cannot do so again at once`, async () => {
    const before = replacements();
    const earlier = get(site, `/probe/work/earlier${before}?wait=600`);
    await untilBegun(`earlier${before}`);
    const [culprit, later] = await Promise.all([
      get(site, `/en${url}`),
      get(site, `/probe/work/later${before}?wait=600`),
    ]);
    expectUnavailable(culprit);
    expect([(await earlier).status, later.status]).toEqual([200, 200]);
    expect(site.log()).toContain(`because of /en${url}: ${cause}`);

    for (const again of [url, `${url}/`, `/en${url}?other=1`])
      expect((await get(site, again)).status).toBe(503);
    expect(replacements()).toBe(before + 1);
  });
}

test("a page that never settles gets 503 by its deadline, and holds up no other", async () => {
  let settled = false;
  const stuck = get(site, "/en/probe/stall/never").finally(() => (settled = true));
  expect([(await get(site, "/probe/work/meanwhile?wait=300")).status, settled]).toEqual([200, false]);
  expectUnavailable(await stuck);
  expect(site.log()).toContain("/probe/stall/never got 503: it did not finish within 6 s");
});

test("a page that keeps a buffer for each request has the worker replaced, and no request fails", async () => {
  for (const batch of [1, 2, 3, 4]) {
    const urls = Array.from({ length: 10 }, (_, n) => `/probe/fault/buffers?n=${batch}-${n}`);
    for (const { status } of await Promise.all(urls.map((url) => get(site, url)))) expect(status).toBe(200);
  }
  await expect.poll(site.log).toContain("The renderer is replaced: it held more than 768 MB in buffers.");
  expect((await get(site, "/probe?n=after")).status).toBe(200);
});
