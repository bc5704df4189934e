import { ReplyCache } from "./reply-cache";

const reply = { bytes: 100_000 };

test("a flood of distinct URLs stays within its own room, and evicts no listed page", () => {
  const cache = new ReplyCache();
  cache.set("/", reply, { listed: true, life: "release" });
  const urls = Array.from({ length: 5000 }, (_, n) => `/?n=${n}`);
  for (const url of urls) cache.set(url, reply, { listed: false, life: "release" });
  expect(cache.get("/")).toBe(reply);
  expect(urls.filter((url) => cache.get(url)).length * reply.bytes).toBeLessThanOrEqual(16 * 2 ** 20);
});

test("after a minute, only the page that used an outside backend is gone", async () => {
  const cache = new ReplyCache();
  cache.set("/own", reply, { listed: true, life: "release" });
  cache.set("/outside", reply, { listed: true, life: "minute" });
  expect(cache.get("/outside")).toBe(reply);
  const clock = jest.spyOn(performance, "now").mockReturnValue(performance.now() + 61_000);
  await new Promise((resolve) => setTimeout(resolve, 5));
  expect([cache.get("/own"), cache.get("/outside")]).toEqual([reply, undefined]);
  clock.mockRestore();
});
