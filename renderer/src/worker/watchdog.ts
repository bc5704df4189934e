import { BUFFER_MB, PULSE, PULSE_MS } from "@labsite/shell";

const BLOCKED_MS = 4000;
/** In one stretch, buffers included. */
const MAX_GROWTH_BYTES = 400 * 2 ** 20;

const MAX_BUFFER_MB = 768;

interface Listeners {
  /** Called every `PULSE_MS`, with whether the worker's event loop has turned since the last call. */
  onTick: (turned: boolean) => void;
  /** The event loop has stopped turning for good because of the job that is running. */
  onBlocked: (cause: string) => void;
  /** The worker holds too much memory, which any of its past jobs may have left. */
  onLeak: (cause: string) => void;
}

/** Gives a way to stop watching. */
export function watchPulse(vitals: Int32Array, { onTick, onBlocked, onLeak }: Listeners): () => void {
  let lastPulse = -1;
  let missed = 0;
  let memoryAtPulse = 0;

  // Counts its own turns, not the clock, so that a paused machine does not look like a blocked worker.
  const timer = setInterval(() => {
    const pulse = Atomics.load(vitals, PULSE);
    onTick(pulse !== lastPulse);
    if (Atomics.load(vitals, BUFFER_MB) > MAX_BUFFER_MB) {
      onLeak(`it held more than ${MAX_BUFFER_MB} MB in buffers`);
    } else if (pulse !== lastPulse) {
      lastPulse = pulse;
      missed = 0;
      memoryAtPulse = process.memoryUsage.rss();
    } else if (++missed * PULSE_MS >= BLOCKED_MS) {
      onBlocked(`it blocked the renderer for ${BLOCKED_MS / 1000} s`);
    } else if (process.memoryUsage.rss() - memoryAtPulse > MAX_GROWTH_BYTES) {
      onBlocked("it ran out of memory");
    }
  }, PULSE_MS);
  return () => clearInterval(timer);
}
