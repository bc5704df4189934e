import { symlink } from "node:fs/promises";
import { request } from "node:http";
import path from "node:path";
import { labsite, scratch, startSite } from "./support/labsite";
import { bareContent, get, publishProbe, put } from "./support/probe";
import { expect, test } from "./support/test";

const EXPORT_ORIGIN = "https://static.example.org";
const JSON_BODY = { "content-type": "application/json" };
let site, release, content;

test.beforeAll(async () => {
  const store = await scratch();
  release = await publishProbe(store, "one");
  content = await bareContent({
    url: "https://example.org/~lab/",
    files_base: "/downloads/",
    redirects: { "/old": "/probe" },
    form_origins: [EXPORT_ORIGIN],
  });
  await put(content, "files/próba 100%.txt", "0123456789");
  await put(
    content,
    "files/drawing.svg",
    '<svg xmlns="http://www.w3.org/2000/svg"><script>self.ran = 1</script></svg>',
  );
  await put(content, "files/.private", "hidden");
  await put(content, "files/marks.csv.bak", "hidden");
  await symlink(path.join(content, "site.yaml"), path.join(content, "files/link.txt"));
  const args = ["--section", `probe=${path.join(store, "probe")}`];
  site = await startSite({ content, args, env: { LAB_SECRET: "secret" } });
});
test.afterAll(() => site?.stop());

/** Sends the path as it is; `fetch` would tidy it first. */
const statusOfRaw = (rawPath: string) =>
  new Promise((resolve) => {
    request(site.url, { path: `/~lab${rawPath}` }, (response) => resolve(response.resume().statusCode)).end();
  });

test("a page is compressed, revalidates by ETag, and has the security headers", async () => {
  const page = await get(site, "/probe", { headers: { "accept-encoding": "gzip, br" } });
  expect(page.headers).toMatchObject({
    "content-encoding": "br",
    "cache-control": "no-cache",
    "x-content-type-options": "nosniff",
    "referrer-policy": "strict-origin-when-cross-origin",
  });
  expect(/script-src[^;]*/.exec(page.headers["content-security-policy"])[0]).not.toContain("unsafe");
  for (const encoding of ["gzip", "identity"]) {
    const other = await get(site, "/probe?utm_source=x", { headers: { "accept-encoding": encoding } });
    expect([other.headers["content-encoding"] ?? "identity", other.text]).toEqual([encoding, page.text]);
  }
  expect((await get(site, "/probe", { headers: { "if-none-match": page.headers.etag } })).status).toBe(304);
  expect(await get(site, "/probe", { method: "HEAD" })).toMatchObject({ status: 200, text: "" });
});

test("a page is rendered once for each value of the query that it declares", async () => {
  for (const query of ["", "?other=1", "?wait=1", "?other=2&wait=1"])
    await get(site, `/probe/work/a${query}`);
  const worker = JSON.parse((await get(site, "/v1/probe/worker")).text);
  expect(worker).toEqual({ begun: ["a", "a"], environment: [] });
});

test("a private page takes its form, is not stored, and sends no Referer", async () => {
  const posted = await get(site, "/probe/form", {
    method: "POST",
    body: new URLSearchParams({ name: "Őze" }),
  });
  expect(posted.text).toContain("from Őze");
  const page = await get(site, "/probe/form?token=x");
  expect(page.text).toContain("from nobody");
  expect(page.headers).toMatchObject({ "cache-control": "no-store", "referrer-policy": "no-referrer" });
  expect((await get(site, "/probe", { method: "POST", body: new URLSearchParams() })).status).toBe(405);
});

test("a malformed URL gets the site's page in its language, and JSON under /v1", async () => {
  const page = await get(site, "/en/member/%");
  expect([page.status, page.text]).toEqual([400, expect.stringContaining("This address cannot be read")]);
  expect((await get(site, "/member/%E0%A4")).text).toContain('<html lang="hu"');
  expect(await get(site, "/v1/data/member/%zz")).toMatchObject({
    status: 400,
    text: '{"message":"The URL is malformed."}',
  });
});

test("an old URL moves with its language and query", async () => {
  expect(await get(site, "/en/old?n=1")).toMatchObject({
    status: 301,
    headers: { location: "/~lab/en/probe?n=1" },
  });
});

test("health answers at the root and under the base path", async () => {
  for (const url of [new URL("/healthz", site.url), `${site.url}/healthz`]) {
    expect(await (await fetch(url)).json()).toMatchObject({
      status: "ok",
      sections: { probe: { state: "live", release: release.id }, shell: { state: "live" } },
    });
  }
});

test("the mirror is a store: its files are immutable and compressed, and section.json is not kept", async () => {
  const folder = "/assets/sections/probe";
  const script = await get(site, `${folder}/builds/${release.build}/${release.entry.js[0]}`, {
    headers: { "accept-encoding": "br" },
  });
  expect(script.headers).toMatchObject({
    "cache-control": "public, max-age=31536000, immutable",
    "content-encoding": "br",
    "content-type": "text/javascript; charset=utf-8",
  });
  const record = await get(site, `${folder}/section.json`);
  expect([JSON.parse(record.text), record.headers["cache-control"]]).toEqual([release, "no-store"]);
  expect(JSON.parse((await get(site, "/assets/i18n/en.json")).text).menu).toBe("Menu");
  for (const file of ["files/", `files/${"0".repeat(24)}.json`, "..%2f..%2fsite.yaml", "../shell/../../x"]) {
    expect(await statusOfRaw(`${folder}/${file}`)).toBe(404);
  }
});

test("a download resumes by Range at each of its addresses", async () => {
  for (const base of ["/publications/files/", "/downloads/", "/en/probe/download/"]) {
    const part = await get(site, base + encodeURIComponent("próba 100%.txt"), {
      headers: { range: "bytes=7-" },
    });
    expect(part).toMatchObject({ status: 206, text: "789" });
  }
  const past = await get(site, "/downloads/drawing.svg", { headers: { range: "bytes=5000-" } });
  expect(past.status).toBe(416);
});

test("nothing but the downloads folder's own visible files can be downloaded", async () => {
  for (const name of [
    "",
    ".private",
    "marks.csv.bak",
    "link.txt",
    "../site.yaml",
    "..%2fsite.yaml",
    "%2e%2e/site.yaml",
  ]) {
    expect(await statusOfRaw(`/publications/files/${name}`), name).toBe(404);
  }
  expect(await statusOfRaw("/probe/download/..%2fsite.yaml")).toBe(404);
});

test("a download that was missing is served as soon as it is there", async () => {
  expect((await get(site, "/downloads/late.txt")).status).toBe(404);
  await put(content, "files/late.txt", "late");
  expect((await get(site, "/downloads/late.txt")).text).toBe("late");
});

test("an SVG that is opened by itself runs no script", async ({ page, allowedErrors }) => {
  allowedErrors.push(/Content Security Policy/, /favicon/);
  await page.goto(`${site.url}/downloads/drawing.svg`);
  expect(await page.evaluate(() => [document.documentElement.tagName, self.ran])).toEqual(["svg", undefined]);
});

test("the bonus call refuses a bad body with a message, and logs none of it", async () => {
  const post = (body, headers = JSON_BODY) => get(site, "/v1/bonus-point", { method: "POST", headers, body });
  const replies = [
    await post(JSON.stringify({ neptun: "QWE123", token: "T".repeat(5000) })),
    await post('{"neptun":"QWE123",'),
    await post("QWE123", { "content-type": "application/xml" }),
    await post(JSON.stringify({ neptun: "QWE123", token: "UNKNOWN" })),
  ];
  expect(replies.map(({ status }) => status)).toEqual([413, 400, 415, 400]);
  for (const { text, headers } of replies) {
    expect([JSON.parse(text).message, headers["cache-control"]]).toEqual([expect.any(String), "no-store"]);
    expect(text).not.toContain("QWE123");
  }
  expect(site.log()).not.toContain("QWE123");
});

test("only a listed origin may post the bonus form from elsewhere", async () => {
  const allowed = async (origin) =>
    (await get(site, "/v1/bonus-point", { method: "OPTIONS", headers: { origin } })).headers[
      "access-control-allow-origin"
    ];
  expect([await allowed(EXPORT_ORIGIN), await allowed("https://other.example.org")]).toEqual([
    EXPORT_ORIGIN,
    undefined,
  ]);
});

test("a port in use is named, with no stack trace", async () => {
  const { port } = new URL(site.url);
  const result = await labsite(["start", "--port", port, "--content", content, "--data", await scratch()]);
  expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining(`Port ${port} is in use.`) });
  expect(result.stderr).not.toMatch(/^\s+at /m);
});

test("SIGTERM finishes the request in flight", async () => {
  const slow = get(site, "/probe/work/last?wait=800");
  await expect
    .poll(async () => (await get(site, "/v1/probe/worker")).text, { intervals: [20] })
    .toContain("last");
  await site.stop("SIGTERM");
  expect(await slow).toMatchObject({ status: 200, text: expect.stringContaining("Done") });
});
