import { createReadStream, readFileSync } from "node:fs";
import { stat } from "node:fs/promises";

const SILENCE_MS = 5000;
const WHOLE_FILE_MS = 120_000;
const LARGEST_CHUNK = 2 ** 20;

async function open(url: URL, signal: AbortSignal): Promise<AsyncIterable<Uint8Array> | Uint8Array[]> {
  // On Windows an open stream would keep this very process from replacing the file: see `replaceFile`.
  if (url.protocol === "file:" && process.platform === "win32") return [readFileSync(url)];
  if (url.protocol === "file:") {
    // A stream's own 64 kB buffers would be hundreds of megabytes of garbage for a release of small files.
    const highWaterMark = Math.min((await stat(url)).size + 1024, LARGEST_CHUNK);
    return createReadStream(url, { signal, highWaterMark });
  }
  const response = await fetch(url, { signal, headers: { "cache-control": "no-cache" } });
  if (!response.ok) throw new Error(`the host answered ${response.status}`);
  return (response.body as AsyncIterable<Uint8Array> | null) ?? [];
}

/** Leaves the source's address out, since `/healthz` shows the cause to anyone. */
function causeOf(error: NodeJS.ErrnoException): string {
  const code = (error.cause as NodeJS.ErrnoException | undefined)?.code ?? error.code;
  if (code === "ENOENT") return "it does not exist";
  return code ?? (error instanceof TypeError ? "the request failed" : error.message);
}

/** Reads a file of a section's folder in a store, within a limit of size and time. */
export async function readSource(
  source: URL,
  file: string,
  maxBytes: number,
  stop: AbortSignal,
): Promise<Buffer> {
  stop.throwIfAborted();
  const url = new URL(source);
  url.pathname = `${url.pathname.replace(/\/+$/, "")}/${file.split("/").map(encodeURIComponent).join("/")}`;

  const reading = new AbortController();
  const abort = (): void => reading.abort();
  const silence = setTimeout(abort, SILENCE_MS);
  const deadline = setTimeout(abort, WHOLE_FILE_MS);
  stop.addEventListener("abort", abort);
  try {
    const chunks: Uint8Array[] = [];
    let bytes = 0;
    for await (const chunk of await open(url, reading.signal)) {
      silence.refresh();
      bytes += chunk.length;
      if (bytes > maxBytes) throw new Error(`it is larger than ${maxBytes / 2 ** 20} MB`);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    const cause = reading.signal.aborted ? "the host did not answer in time" : causeOf(error as Error);
    abort();
    throw new Error(`${file} cannot be read: ${cause}`, { cause: error });
  } finally {
    clearTimeout(silence);
    clearTimeout(deadline);
    stop.removeEventListener("abort", abort);
  }
}
