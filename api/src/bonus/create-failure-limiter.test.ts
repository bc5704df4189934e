import { createFailureLimiter, FAILURES_PER_STUDENT, GUESSES_PER_ADDRESS } from "./create-failure-limiter";

const guess = { address: "192.0.2.1", neptun: "AB12CD", guessed: true };
const repeat = (times, act) => Array.from({ length: times }, (_, index) => act(index));

test("past the limit it gives the time that is left, and after that time starts afresh", () => {
  let now = 0;
  const note = createFailureLimiter(() => now);
  expect(repeat(FAILURES_PER_STUDENT, () => note(guess))).not.toContain(60);
  now = 20_500;
  expect(note(guess)).toBe(40);
  now = 60_000;
  expect(note(guess)).toBe(0);
});

test("one student's failures touch neither the hall nor the same code at another address", () => {
  const note = createFailureLimiter(() => 0);
  repeat(10 * GUESSES_PER_ADDRESS, () => note(guess));
  expect(note({ ...guess, neptun: "EF34GH" })).toBe(0);
  expect(note({ ...guess, address: "192.0.2.2" })).toBe(0);
});

test("a hall full of expired slips is not taken for a guesser", () => {
  const note = createFailureLimiter(() => 0);
  expect(repeat(300, (index) => note({ ...guess, neptun: `S${index}`, guessed: false }))).toEqual(
    Array(300).fill(0),
  );
});

test("under a flood of addresses it forgets the oldest, so it cannot grow", () => {
  const note = createFailureLimiter(() => 0);
  expect(repeat(FAILURES_PER_STUDENT + 1, () => note(guess)).at(-1)).toBe(60);
  repeat(10_000, (index) => note({ ...guess, address: `address ${index}` }));
  expect(note(guess)).toBe(0);
});
