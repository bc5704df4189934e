/** What was thrown, on one line and with no stack. */
export function messageOf(error: unknown): string {
  const text = typeof error === "object" && error && "message" in error ? error.message : error;
  return String(text).replace(/\s+/g, " ").slice(0, 500);
}
