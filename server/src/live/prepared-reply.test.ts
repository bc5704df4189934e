import { randomBytes } from "node:crypto";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { PreparedReply } from "./prepared-reply";

const prepare = (body) => new PreparedReply({ status: 200, headers: {}, body, cache: "release" });
const text = Buffer.from(Array.from({ length: 3000 }, (_, n) => `<li>Paper ${(n * n) % 997}</li>`).join(""));

function send(reply, encoding) {
  return new Promise((resolve) => {
    const writeHead = (_, flat) => {
      const header = (name) => (flat.includes(name) ? flat[flat.indexOf(name) + 1] : undefined);
      return { end: (body) => resolve({ header, body }) };
    };
    reply.send({ headers: { "accept-encoding": encoding } }, { writeHead });
  });
}

test("visitors who wait for one reply each get it in their own encoding, with its length", async () => {
  const reply = prepare(text);
  const sent = await Promise.all(["br", "gzip", "br", ""].map((encoding) => send(reply, encoding)));
  const unpack = { br: brotliDecompressSync, gzip: gunzipSync, undefined: Buffer.from };
  expect(sent.map(({ header }) => header("content-encoding"))).toEqual(["br", "gzip", "br", undefined]);
  for (const { header, body } of sent) {
    expect(unpack[header("content-encoding")](body).equals(text)).toBe(true);
    expect(header("content-length")).toBe(String(body.length));
  }
});

test("a reply that is sent again gets smaller, and keeps its ETag", async () => {
  const reply = prepare(text);
  const first = await send(reply, "br");
  let later = first;
  while (later.body === first.body) later = await send(reply, "br");
  expect(later.body.length).toBeLessThan(first.body.length);
  expect(brotliDecompressSync(later.body).equals(text)).toBe(true);
  expect(later.header("etag")).toBe(first.header("etag"));
});

test("what does not compress is sent as it is, so the reply stays within its stated bytes", async () => {
  const noise = randomBytes(10_000);
  const { header, body } = await send(prepare(noise), "br");
  expect([header("content-encoding"), noise.equals(body)]).toEqual([undefined, true]);
});
