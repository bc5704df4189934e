import { act, render, screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { createMemoryRouter, RouterProvider } from "react-router-dom";
import { RuntimeContext } from "../runtime/runtime";
import { useHistoryState } from "./use-history-state";

function Counter() {
  const [count, setCount] = useHistoryState("count", 0);
  return <button onClick={() => setCount(count + 1)}>{count}</button>;
}

test("the value follows an anchor, starts afresh on a new visit, and comes back with Back", async () => {
  const entries = {};
  const router = createMemoryRouter([
    { path: "/", Component: Counter },
    { path: "/other", element: null },
  ]);
  render(
    <RuntimeContext value={{ historyState: (key) => (entries[key] ??= new Map()) }}>
      <RouterProvider router={router} />
    </RuntimeContext>,
  );
  const countAfter = async (to) => {
    await act(() => router.navigate(to));
    return screen.queryByRole("button")?.textContent;
  };

  await userEvent.click(screen.getByRole("button"));
  expect(await countAfter("/#part")).toBe("1");
  await userEvent.click(screen.getByRole("button"));
  expect(await countAfter("/other")).toBeUndefined();
  expect(await countAfter("/")).toBe("0");
  await countAfter(-1);
  expect(await countAfter(-1)).toBe("2");
  expect(await countAfter(-1)).toBe("1");
});
