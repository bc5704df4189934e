import fc from "fast-check";
import { hashToken, newToken, TOKEN_ALPHABET } from "./token";

test("tokens use the whole alphabet at each place, which makes over 60 bits with no look-alikes", () => {
  const tokens = Array.from({ length: 2000 }, () => newToken().replaceAll("-", ""));
  const choices = [...tokens[0]].map((_, place) => new Set(tokens.map((token) => token[place])).size);
  expect(choices).toEqual(Array(16).fill(TOKEN_ALPHABET.length));
  expect(choices.reduce((bits, size) => bits + Math.log2(size), 0)).toBeGreaterThan(60);
  expect(tokens.join("")).not.toMatch(/[0O1IL2Z5S8B]/);
});

test("case, spaces and hyphens never change a token's hash", () => {
  const keystroke = fc.tuple(
    fc.constantFrom(...TOKEN_ALPHABET),
    fc.boolean(),
    fc.constantFrom("", ..." -–\u00a0\t"),
  );
  fc.assert(
    fc.property(fc.array(keystroke, { minLength: 1 }), (keys) => {
      const clean = keys.map(([key]) => key).join("");
      const typed = keys.map(([key, lower, gap]) => (lower ? key.toLowerCase() : key) + gap).join("");
      expect(hashToken(typed)).toBe(hashToken(clean));
      expect(hashToken(`${typed}A`)).not.toBe(hashToken(clean));
    }),
    { seed: 1 },
  );
});
