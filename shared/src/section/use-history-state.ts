import { useEffect, useState, type Dispatch, type SetStateAction } from "react";
import { useLocation } from "react-router-dom";
import { useRuntime } from "../runtime/runtime";
import { useHydrated } from "./hooks";

/**
 * A `useState` whose value comes back with Back, Forward and a reload. The value must be plain JSON, and
 * the name unique on the page. On a page load it is `initial` until hydration. A private page stores nothing.
 */
export function useHistoryState<Value>(
  name: string,
  initial: Value,
): [Value, Dispatch<SetStateAction<Value>>] {
  const { key } = useLocation();
  const { historyState } = useRuntime();
  const saved = useHydrated() ? historyState?.(key) : undefined;
  const savedOr = (fallback: Value): Value => (saved?.has(name) ? (saved.get(name) as Value) : fallback);

  const [value, setValue] = useState(() => savedOr(initial));
  const [source, setSource] = useState(saved);
  // A new entry on the same page, as an anchor or a filter makes, takes the value along.
  if (source !== saved) {
    setSource(saved);
    setValue(savedOr(value));
  }

  useEffect(() => void saved?.set(name, value), [saved, name, value]);
  return [value, setValue];
}
