import { ReplyCache } from "./reply-cache";

const view = {};
const reply = { bytes: 100_000 };

test("a flood of distinct URLs stays within its own room, and evicts no listed page", () => {
  const cache = new ReplyCache();
  cache.set("/", reply, { view, used: [], listed: true, life: "release" });
  const urls = Array.from({ length: 5000 }, (_, n) => `/?n=${n}`);
  for (const url of urls) cache.set(url, reply, { view, used: [], listed: false, life: "release" });
  expect(cache.get("/", view)).toBe(reply);
  expect(urls.filter((url) => cache.get(url, view)).length * reply.bytes).toBeLessThanOrEqual(16 * 2 ** 20);
});

test("after a minute, only the page that used an outside backend is gone", async () => {
  const cache = new ReplyCache();
  cache.set("/own", reply, { view, used: [], listed: true, life: "release" });
  cache.set("/outside", reply, { view, used: [], listed: true, life: "minute" });
  expect(cache.get("/outside", view)).toBe(reply);
  const clock = jest.spyOn(performance, "now").mockReturnValue(performance.now() + 61_000);
  await new Promise((resolve) => setTimeout(resolve, 5));
  expect([cache.get("/own", view), cache.get("/outside", view)]).toEqual([reply, undefined]);
  clock.mockRestore();
});

test("a sitemap of 50 MB is kept, and evicts no page", () => {
  const cache = new ReplyCache();
  const sitemap = { bytes: 100 * 2 ** 20 };
  cache.set("/", reply, { view, used: [], listed: true, life: "release" });
  cache.set("/sitemap.xml", sitemap, { view, used: [], listed: true, life: "release" });
  expect([cache.get("/", view), cache.get("/sitemap.xml", view)]).toEqual([reply, sitemap]);
});
