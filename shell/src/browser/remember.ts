/** Shares one result per key. A failure is forgotten at once, so that the next call tries again. */
export function remember<Value>(
  load: (key: string) => Promise<Value>,
  maxAgeMs = Infinity,
): (key: string) => Promise<Value> {
  const results = new Map<string, Promise<Value>>();
  return (key) => {
    const known = results.get(key);
    if (known) return known;

    const result = load(key);
    const forget = (): void => void results.delete(key);
    results.set(key, result);
    result.then(() => maxAgeMs < Infinity && setTimeout(forget, maxAgeMs), forget);
    return result;
  };
}
