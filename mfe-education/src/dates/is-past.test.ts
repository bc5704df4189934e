import fc from "fast-check";
import { isPast } from "./is-past";
import { readWhen } from "./read-when";

test("in any spelling, a day is past from the next day on", () => {
  const day = (offset) => new Date(Date.UTC(2027, 0, offset)).toISOString().slice(0, 10);
  fc.assert(
    fc.property(fc.integer({ min: -400, max: 400 }), fc.integer({ min: -2, max: 2 }), (offset, later) => {
      const [y, m, d] = day(offset).split("-");
      for (const written of [day(offset), `${y}.${m}.${d}`, `${y}.${m}.${d}.`, ` ${y}. ${+m}. ${+d}. `])
        expect(isPast(readWhen(written, []), day(offset + later))).toBe(later > 0);
    }),
    { seed: 1 },
  );
});

test.each(["to be announced", "", "2020.02.30.", "03/04/2020", "2020.03.02-06."])(
  "%j names no day, so it is never past",
  (written) => expect(isPast(readWhen(written, []), "2027-03-01")).toBe(false),
);
