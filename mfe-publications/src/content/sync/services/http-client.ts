/** Passed in, so that tests need not wait. */
export interface Clock {
  now: () => number;
  sleep: (ms: number) => Promise<void>;
}

export interface Limits {
  /** The time between two requests to one host, until its headers state another. */
  intervalMs: number;
  /** For one reply, from connecting to its last byte. */
  timeoutMs: number;
  maxBytes: number;
  maxRedirects: number;
}

export interface Connection {
  clock: Clock;
  userAgent: string;
  onWait: (host: string, seconds: number) => void;
}

export interface Reply {
  status: number;
  /** Undefined when the body is not JSON. */
  json: unknown;
  /** A redirect led to a web page. */
  isLandingPage: boolean;
}

/** The service is down, slow or talking nonsense. It says nothing about the work that was asked for. */
export class ServiceFailure extends Error {}

const RETRIES = 3;
const LONGEST_WAIT_MS = 120_000;
/** After this many unanswered requests in a row, a host is not asked again in this run. */
const GIVE_UP_AFTER = 3;

interface Host {
  intervalMs: number;
  /** When it may be asked again. */
  nextAt: number;
  failures: number;
  lastFailure?: ServiceFailure;
}

/** Crossref's `x-rate-limit-limit: 5` with `x-rate-limit-interval: 1s`. */
function statedInterval(headers: Headers): number | undefined {
  const [, count, unit] = /^(\d+)([sm]?)$/.exec(headers.get("x-rate-limit-interval") ?? "") ?? [];
  const interval =
    (Number(count) * (unit === "m" ? 60_000 : 1000)) / Number(headers.get("x-rate-limit-limit"));
  return interval > 0 && interval <= LONGEST_WAIT_MS ? Math.ceil(interval) : undefined;
}

/** `Retry-After` holds seconds or a date. */
function statedWait(headers: Headers, now: number): number | undefined {
  const value = headers.get("retry-after") ?? "";
  const wait = /^\d+(\.\d+)?$/.test(value) ? Number(value) * 1000 : Date.parse(value) - now;
  return Number.isNaN(wait) ? undefined : wait;
}

async function readJson({ body }: Response, host: string, maxBytes: number): Promise<unknown> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
    if ((size += chunk.length) > maxBytes)
      throw new ServiceFailure(`${host} sent a reply of more than ${maxBytes / 2 ** 20} MB`);
    chunks.push(chunk);
  }
  try {
    return JSON.parse(new TextDecoder().decode(Buffer.concat(chunks)));
  } catch {
    return undefined;
  }
}

/** Asks for JSON, one request at a time, within each host's rate limit. */
export class HttpClient {
  private readonly hosts = new Map<string, Host>();

  constructor(
    private readonly connection: Connection,
    private readonly accept: string,
    private readonly limits: Limits,
  ) {}

  /** Gives any final reply, or throws a {@link ServiceFailure}. */
  async get(url: URL, redirects = 0): Promise<Reply> {
    const { status, headers, json } = await this.askPatiently(url);
    const location = status >= 300 && status < 400 && headers.get("location");
    if (!location || redirects === this.limits.maxRedirects)
      return { status, json, isLandingPage: redirects > 0 && /html/.test(headers.get("content-type") ?? "") };

    const target = URL.canParse(location, url.href) ? new URL(location, url) : undefined;
    if (target && /^https?:$/.test(target.protocol)) return this.get(target, redirects + 1);
    throw new ServiceFailure(`${url.host} redirected to something that is not a web address`);
  }

  private async askPatiently(url: URL): ReturnType<HttpClient["ask"]> {
    const { clock, onWait } = this.connection;
    const host = this.hosts.get(url.origin) ?? { intervalMs: this.limits.intervalMs, nextAt: 0, failures: 0 };
    this.hosts.set(url.origin, host);
    if (host.lastFailure && host.failures >= GIVE_UP_AFTER) throw host.lastFailure;

    try {
      for (let attempt = 0; ; attempt++) {
        const wait = host.nextAt - clock.now();
        if (wait >= 2000) onWait(url.host, Math.ceil(wait / 1000));
        if (wait > 0) await clock.sleep(wait);
        const reply = await this.ask(url);
        const { status, headers } = reply;
        host.intervalMs = statedInterval(headers) ?? host.intervalMs;
        host.nextAt = clock.now() + host.intervalMs;
        if (status !== 429 && status !== 503) {
          host.failures = 0;
          return reply;
        }

        if (status === 429) host.intervalMs = Math.max(host.intervalMs, Math.min(host.intervalMs * 2, 2000));
        const pause = statedWait(headers, clock.now()) ?? (status === 429 ? 4000 : 1000) * 2 ** attempt;
        host.nextAt = Math.max(host.nextAt, clock.now() + pause);
        if (pause > LONGEST_WAIT_MS) {
          host.failures = GIVE_UP_AFTER;
          throw new ServiceFailure(
            `${url.host} asks to be left alone for ${Math.ceil(pause / 60_000)} minutes`,
          );
        }
        if (attempt === RETRIES)
          throw new ServiceFailure(`${url.host} keeps answering ${status}: it is busy`);
      }
    } catch (error) {
      host.failures++;
      throw (host.lastFailure = error as ServiceFailure);
    }
  }

  private async ask(url: URL): Promise<{ status: number; headers: Headers; json: unknown }> {
    const { timeoutMs, maxBytes } = this.limits;
    const signal = AbortSignal.timeout(timeoutMs);
    try {
      const response = await fetch(url, {
        headers: { accept: this.accept, "user-agent": this.connection.userAgent },
        // Each host on the way has its own rate limit.
        redirect: "manual",
        signal,
      });
      const { status, headers } = response;
      return { status, headers, json: await readJson(response, url.host, maxBytes) };
    } catch (error) {
      if (error instanceof ServiceFailure) throw error;
      if (signal.aborted) throw new ServiceFailure(`${url.host} did not answer within ${timeoutMs / 1000} s`);
      const { code, message } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
      throw new ServiceFailure(`${url.host} cannot be reached (${code ?? message})`);
    }
  }
}
