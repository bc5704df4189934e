import { bonusUrlOf } from "./bonus-url";

test.each(["", "/", "/v1", "/v1/"])("an API_URL that ends in '%s' gives the same address", (ending) => {
  expect(bonusUrlOf(`https://example.org/~lab${ending}`, "/v1/points")).toBe(
    "https://example.org/~lab/v1/points",
  );
});

test("an API_URL that is no URL, or has a password, is refused", () => {
  expect(() => bonusUrlOf("example.org", "/v1/points")).toThrow("not the address");
  expect(() => bonusUrlOf("https://lab:secret@example.org", "/v1/points")).toThrow("password");
});
