import { absoluteUrl, downloadPath, hrefFor, withoutDeadLinks, withSiteLinks } from "./urls";

const site = {
  lang: "en",
  defaultLang: "hu",
  basePath: "/~lab",
  filesBase: "/publications/files/",
  origin: "https://example.org",
};

test.each([
  ["/research#areas", "/~lab/en/research#areas"],
  ["/", "/~lab/en/"],
  ["/v1/publications/0", "/~lab/v1/publications/0"],
  ["/publications/files/a.pdf", "/~lab/publications/files/a.pdf"],
  ["#members", "#members"],
  ["//example.org/x", "//example.org/x"],
  ["https://example.org/x", "https://example.org/x"],
])("%s under a sub-path in English is %s", (url, expected) => {
  expect(hrefFor(site, url)).toBe(expected);
});

test("downloads kept on another host link there", () => {
  const elsewhere = { ...site, filesBase: "https://files.example.org/lab/" };
  expect(absoluteUrl(elsewhere, downloadPath("can/trace #2.zip"))).toBe(
    "https://files.example.org/lab/can/trace%20%232.zip",
  );
});

test("links and images in HTML get the base, and text that looks like one does not", () => {
  const html =
    '<a href="/vpn">write href="/vpn"</a><img src="/assets/a" srcset="/assets/a 1w, /assets/b 2w" />';
  expect(withSiteLinks(site, html)).toBe(
    '<a href="/~lab/en/vpn">write href="/vpn"</a><img src="/~lab/assets/a" srcset="/~lab/assets/a 1w, /~lab/assets/b 2w" />',
  );
});

test("a link to a page that is switched off leaves only its text", () => {
  const kept = '<a href="/on">on</a> <a href="https://example.org/off">away</a>';
  expect(withoutDeadLinks(`<a href="/off"><em>off</em></a> ${kept}`, (path) => path === "/on")).toBe(
    `<em>off</em> ${kept}`,
  );
});

test("a player's files and a frame's stylesheet get the base path too", () => {
  const at = (base) =>
    `<video poster="${base}/assets/a.webp"><source src="${base}/publications/files/a.mp4" /></video>` +
    `<iframe srcdoc="&#60;link href=&#34;${base}/assets/sections/s/files/a1.css&#34;"></iframe>`;
  const address = { lang: "en", defaultLang: "en", basePath: "/lab", filesBase: "/publications/files/" };
  expect(withSiteLinks(address, at(""))).toBe(at("/lab"));
});
