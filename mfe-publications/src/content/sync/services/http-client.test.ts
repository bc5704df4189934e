import { serve, status } from "../stand-in.test-support";
import { HttpClient } from "./http-client";

async function setUp(replies, limits = {}) {
  const { url, clock, requests } = await serve(replies);
  const start = clock.now();
  const client = new HttpClient({ clock, userAgent: "Test", onWait: () => {} }, "application/json", {
    intervalMs: 200,
    timeoutMs: 10_000,
    maxBytes: 2 ** 20,
    maxRedirects: 3,
    ...limits,
  });
  return {
    get: (name) => client.get(new URL(name, url)),
    requests,
    times: () => requests.map(({ at }) => at - start),
  };
}

const inTurn =
  (...replies) =>
  (response) =>
    (replies.length > 1 ? replies.shift() : replies[0])(response);
const ok = status(200, {}, { ok: true });

test("keeps its own pace until the host states another", async () => {
  const { get, times } = await setUp({
    a: ok,
    b: status(200, { "x-rate-limit-limit": "2", "x-rate-limit-interval": "3s" }),
  });
  for (const name of ["a", "b", "a", "a"]) await get(name);
  expect(times()).toEqual([0, 200, 1700, 3200]);
});

test.each([
  [429, "7", 7000],
  [503, "Mon, 01 Jun 2026 00:00:30 GMT", 30_000],
  [503, "soon", 1000],
])("after %i with Retry-After: %s it asks again in %i ms", async (code, value, wait) => {
  const { get, times } = await setUp({ a: inTurn(status(code, { "retry-after": value }), ok) });
  expect((await get("a")).json).toEqual({ ok: true });
  expect(times()).toEqual([0, wait]);
});

test("backs off from a busy host, and stays slower after a 429", async () => {
  const { get, times } = await setUp({ a: status(429), b: ok });
  await expect(get("a")).rejects.toThrow("keeps answering 429");
  await get("b");
  await get("b");
  expect(times()).toEqual([0, 4000, 12_000, 28_000, 60_000, 62_000]);
});

test("a host that asks for an hour's pause is not asked again", async () => {
  const { get, requests } = await setUp({ a: status(429, { "retry-after": "3600" }), b: ok });
  for (const name of ["a", "b"]) await expect(get(name)).rejects.toThrow("for 60 minutes");
  expect(requests).toHaveLength(1);
});

test("gives up on a host after three requests with no reply", async () => {
  const { get, requests } = await setUp({ a: (response) => response.destroy() });
  for (let count = 0; count < 5; count++) await expect(get("a")).rejects.toThrow("cannot be reached");
  expect(requests).toHaveLength(3);
});

test("a reply that never ends, or is too large, is a failure", async () => {
  const slow = await setUp({ a: (response) => response.write("{") }, { timeoutMs: 50 });
  await expect(slow.get("a")).rejects.toThrow("did not answer within 0.05 s");
  const large = await setUp({ a: (response) => response.write(" ".repeat(2 ** 20 + 1)) });
  await expect(large.get("a")).rejects.toThrow("more than 1 MB");
});

test("follows a few redirects to web addresses, with the same Accept", async () => {
  const to = (location) => status(302, { location });
  const { get, requests } = await setUp({ a: to("/b"), b: ok, loop: to("/loop"), data: to("data:,{}") });
  expect((await get("a")).json).toEqual({ ok: true });
  expect(requests[1].headers.accept).toBe("application/json");
  expect((await get("loop")).status).toBe(302);
  await expect(get("data")).rejects.toThrow("not a web address");
});
