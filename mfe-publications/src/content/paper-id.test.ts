import fc from "fast-check";
import { paperId } from "./paper-id";

test("a plain key is its own id, in lower case", () => expect(paperId("Kiss_2020-a")).toBe("kiss_2020-a"));

test("keys that differ only in punctuation, or name a device, get ids of their own", () => {
  const ids = ["DBLP:conf/x/Kiss20", "DBLP:conf:x/Kiss20", "dblp-conf-x-kiss20"].map(paperId);
  expect(new Set(ids).size).toBe(3);
  expect(ids[0]).toMatch(/^dblp-conf-x-kiss20-[\da-f]{8}$/);
  expect(paperId("CON")).not.toBe("con");
});

test("any key gives a short id that is safe in a URL and as a file name", () => {
  const key = fc.string({ unit: "grapheme", maxLength: 200, size: "max" });
  fc.assert(
    fc.property(key, (text) => /^[a-z\d][a-z\d_-]{0,199}$/.test(paperId(text))),
    { seed: 1 },
  );
});
