import { closestTo } from "./did-you-mean";

test.each([
  ["emial", "email"],
  ["of", "off"],
  ["Füzesi", "fuzesi"],
  ["famly_nam", "family_name"],
  ["/reserch", "/research"],
  ["me.jpg", "me.png"],
])("%s is taken for %s", (word, meant) => expect(closestTo(word, ["other", meant])).toBe(meant));

test.each([
  ["photo", "phone"],
  ["layout", "about"],
  ["es", "en"],
  ["/education/foo", "/education/vpn"],
])("%s is not taken for %s", (word, other) => expect(closestTo(word, [other])).toBeUndefined());
