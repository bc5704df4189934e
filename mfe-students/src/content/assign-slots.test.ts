import fc from "fast-check";
import { assignSlots } from "./assign-slots";
import { clockTime, readClockTime } from "./clock-time";

test("a row's own length or start moves all that follow, and an early start is an overlap", () => {
  const rows = [{}, { minutes: 18 }, { start: 600 }, {}, { start: 620 }];
  expect(assignSlots(rows, 540, 12).map(({ slot }) => [slot.start, slot.end, slot.overlap])).toEqual([
    [540, 552, 0],
    [552, 570, 0],
    [600, 612, 0],
    [612, 624, 0],
    [620, 632, 4],
  ]);
});

test("with no start of their own, any rows fill the room without a gap", () => {
  const row = fc.record({ minutes: fc.option(fc.integer({ min: 1, max: 60 }), { nil: undefined }) });
  fc.assert(
    fc.property(fc.array(row), (rows) => {
      const slots = assignSlots(rows, 540, 12).map(({ slot }) => slot);
      expect(slots.map(({ start }) => start)).toEqual([540, ...slots.map(({ end }) => end)].slice(0, -1));
      expect(slots.map(({ start, end }) => end - start)).toEqual(rows.map(({ minutes }) => minutes ?? 12));
    }),
    { seed: 1 },
  );
});

test.each(["9:00", "09.00", "9", "9 am", "9:00 A.M."])("%s is nine o'clock", (text) => {
  expect(clockTime(readClockTime(text))).toBe("09:00");
});

test("an afternoon may be written with pm", () => {
  expect(clockTime(readClockTime("2:15 pm"))).toBe("14:15");
});

test.each(["24:00", "9:60", "9.3", "14 pm", ""])("%j is not a time", (text) => {
  expect(readClockTime(text)).toBeNull();
});
