/** What was thrown, on one line and with no stack. */
export function messageOf(error: unknown): string {
  const { message, code } = Object(error) as Partial<NodeJS.ErrnoException>;
  // A failed connection to a name with several addresses has only a code.
  return String(message || code || error)
    .replace(/\s+/g, " ")
    .slice(0, 500);
}
