import { RenderQueue, TurnedAway } from "./render-queue";
import { SharedWork } from "./shared-work";

const stays = () => new AbortController().signal;
const busy = () => 0;
const never = () => new Promise(() => {});

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

test("a flood in one lane is cut off, and a listed page does not wait for it", async () => {
  const queue = new RenderQueue(busy);
  const order = [];
  const flood = Array.from({ length: 1000 }, () =>
    queue.run("other", stays(), async () => order.push("other")),
  );
  const page = queue.run("listed", stays(), async () => order.push("listed"));
  const outcomes = await Promise.allSettled([...flood, page]);
  expect(outcomes.filter(({ reason }) => reason instanceof TurnedAway)).toHaveLength(868);
  expect(order.indexOf("listed")).toBeLessThan(6);
});

test("work that is abandoned while it waits never starts", async () => {
  const queue = new RenderQueue(busy);
  for (let n = 0; n < 4; n++) void queue.run("other", stays(), never);
  const [left, work] = [new AbortController(), jest.fn()];
  const waiting = queue.run("other", left.signal, work);
  left.abort();
  await expect(waiting).rejects.toThrow(TurnedAway);
  await jest.advanceTimersByTimeAsync(1000);
  expect(work).not.toHaveBeenCalled();
});

test("renders that wait for a backend let others start", async () => {
  const queue = new RenderQueue(() => Date.now());
  for (let n = 0; n < 8; n++) void queue.run("other", stays(), never);
  const work = jest.fn();
  void queue.run("other", stays(), work);
  await jest.advanceTimersByTimeAsync(250);
  expect(work).toHaveBeenCalled();
});

test("while the worker is busy, no more is sent to it", async () => {
  const queue = new RenderQueue(busy);
  const work = jest.fn(never);
  for (let n = 0; n < 20; n++) void queue.run("other", stays(), work);
  await jest.advanceTimersByTimeAsync(5000);
  expect(work).toHaveBeenCalledTimes(4);
});

test("shared work is abandoned only when its last waiter has left, and then begins anew", () => {
  const shared = new SharedWork();
  const work = jest.fn(never);
  const [first, second] = [new AbortController(), new AbortController()];
  void shared.join("/a", first.signal, work);
  void shared.join("/a", second.signal, work);
  const [[abandoned]] = work.mock.calls;
  first.abort();
  expect(abandoned.aborted).toBe(false);
  second.abort();
  expect(abandoned.aborted).toBe(true);
  void shared.join("/a", stays(), work);
  expect(work).toHaveBeenCalledTimes(2);
});
