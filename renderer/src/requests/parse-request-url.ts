/** Null for what is not a path with a query, or cannot be decoded. */
export function parseRequestUrl(raw: string): URL | null {
  try {
    const url = new URL(`http://site${raw}`);
    const valid = raw.startsWith("/") && !/^\/\/|\0/.test(decodeURIComponent(url.pathname));
    return valid ? url : null;
  } catch {
    return null;
  }
}
