/** Null for what is not a path with a query, cannot be decoded, or has a line break or control character. */
export function parseRequestUrl(raw: string): URL | null {
  try {
    const url = new URL(`http://site${raw}`);
    const valid =
      raw.startsWith("/") && !/^\/\/|[\p{Cc}\u2028\u2029]/u.test(decodeURIComponent(url.pathname));
    return valid ? url : null;
  } catch {
    return null;
  }
}
