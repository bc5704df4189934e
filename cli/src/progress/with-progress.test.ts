import { withProgress } from "./with-progress";

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

async function outputOf(ms, isTTY = true) {
  const written = [];
  const terminal = { isTTY, columns: 80, write: (text) => written.push(text.replace("\r\x1b[K", "")) };
  let late;
  await withProgress(async ({ progress }) => {
    progress({ task: "Rendering pages", done: 4, total: 9 });
    jest.advanceTimersByTime(ms);
    late = progress;
  }, terminal);
  jest.advanceTimersByTime(5000);
  late({ task: "After the end" });
  return written;
}

test("a job that takes two seconds shows its step, which is erased at the end", async () => {
  expect(await outputOf(2000)).toEqual(["Rendering pages… 4/9", ""]);
});

test("a quick job shows nothing, and nor does a slow one in a pipe", async () => {
  expect(await outputOf(1900)).toEqual([]);
  expect(await outputOf(9000, false)).toEqual([]);
});
