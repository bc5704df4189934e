import fc from "fast-check";
import { readCoordinates } from "./read-coordinates";

test.each(["47.5, 19.04", "47.5,19.04", "47.5 19.04", "47,5; 19,04", "47,5, 19,04", "47.5° N, 19.04° E"])(
  "%s is read as the same place",
  (text) => expect(readCoordinates(text)).toEqual({ latitude: 47.5, longitude: 19.04 }),
);

test("south and west are negative", () => {
  expect(readCoordinates("33.4°S 70.6°W")).toEqual({ latitude: -33.4, longitude: -70.6 });
});

test.each(["47,19", "47.5", "91.0, 19.0", "47.5, 181.0", "Budapest"])("%s is refused", (text) => {
  expect(readCoordinates(text)).toBeNull();
});

test("any place on Earth, once written, reads back the same", () => {
  const degrees = (limit) => fc.integer({ min: -limit * 1e4, max: limit * 1e4 }).map((units) => units / 1e4);
  fc.assert(
    fc.property(degrees(90), degrees(180), (latitude, longitude) => {
      expect(readCoordinates(`${latitude.toFixed(4)}, ${longitude.toFixed(4)}`)).toEqual({
        latitude,
        longitude,
      });
    }),
    { seed: 1 },
  );
});
