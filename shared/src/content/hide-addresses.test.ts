import { hideAddresses } from "./hide-addresses";

test.each([
  ["<p>Write to éva.kiss@lab.example.org.</p>", "<p>Write to éva.kiss (at) lab.example.org.</p>"],
  ['<a href="mailto:eva@example.org">eva@example.org</a>', "eva (at) example.org"],
  ['<a href="mailto:eva%40example.org?subject=Hi">Write</a>', "Write (eva (at) example.org)"],
])("%s is published as %s", (html, hidden) => expect(hideAddresses(html)).toBe(hidden));

test.each(['<a href="https://example.org/?to=a@b.org">@eva@social.example.org</a>', "<p>recall@10</p>"])(
  "%s holds no address, and stays",
  (html) => expect(hideAddresses(html)).toBe(html),
);
