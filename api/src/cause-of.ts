/** One line for the log. A failed connection to a name with several addresses has only a code. */
export function causeOf(error: unknown): string {
  const { message, code } = error as Partial<NodeJS.ErrnoException>;
  return message || code || String(error);
}
