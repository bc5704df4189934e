import { sanitize } from "./sanitize";

test.each([
  ["<p onclick='x()'>a</p><script>x()</script>", "<p>a</p>"],
  ['<a href=" JaVaScript:x()">a</a>', "<a>a</a>"],
  ['<img src="/a" onerror="x()" style="position:fixed">', '<img src="/a" />'],
  ['<svg><animate onbegin="x()"/></svg><iframe src="/"></iframe>', ""],
  ['<video src="/a.mp4"></video><link rel="stylesheet" href="/a.css" />', ""],
])("%s loses what could run", (html, expected) => {
  expect(sanitize(html)).toBe(expected);
});
