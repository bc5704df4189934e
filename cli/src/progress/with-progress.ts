import type { Progress, Step } from "@labsite/publisher";

/** A job that ends sooner shows nothing. */
const QUIET_MS = 2000;
const REDRAW_MS = 100;
const ERASE_LINE = "\r\x1b[K";

type Terminal = Pick<NodeJS.WriteStream, "isTTY" | "columns" | "write">;

export interface Reporter {
  progress: Progress;
  /** Prints a message above the progress line. */
  log: (text: string) => void;
  /** The same, to stderr. */
  warn: (text: string) => void;
}

/** Shows the work's latest step on one line of a terminal, and erases it at the end. A pipe gets no progress. */
export async function withProgress<Result>(
  work: (reporter: Reporter) => Promise<Result>,
  terminal: Terminal = process.stderr,
): Promise<Result> {
  let nextDraw = terminal.isTTY ? Date.now() + QUIET_MS : Infinity;
  let latest: Step | undefined;
  let shown = false;

  function draw(): void {
    if (!latest || Date.now() < nextDraw) return;
    const { task, done, total } = latest;
    const count = done === undefined ? "" : total ? ` ${done}/${total}` : ` ${done}`;
    // A line that wraps could not be erased.
    terminal.write(ERASE_LINE + `${task}…${count}`.slice(0, (terminal.columns || 80) - 1));
    shown = true;
    nextDraw = Date.now() + REDRAW_MS;
  }

  function erase(): void {
    if (shown) terminal.write(ERASE_LINE);
    shown = false;
  }

  // The timer covers a long step; drawing on each report covers work that keeps timers from firing.
  const timer = setInterval(draw, REDRAW_MS);
  try {
    return await work({
      progress(step) {
        latest = step;
        draw();
      },
      log(text) {
        erase();
        console.log(text);
      },
      warn(text) {
        erase();
        console.error(text);
      },
    });
  } finally {
    clearInterval(timer);
    nextDraw = Infinity;
    erase();
  }
}
