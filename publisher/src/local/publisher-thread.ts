/** The entry of the thread that publishes for a running server: once at first, then for each saved file. */
import { parentPort, workerData } from "node:worker_threads";
import { explainFailure } from "../faults/explain-failure";
import { hasErrors, reportTo, type Fault } from "../faults/fault";
import { formatFaults } from "../faults/format-faults";
import type { Step } from "../progress";
import { ContentFolder } from "../read/content-folder";
import type { Inputs } from "../read/inputs";
import { loadBuild, type SectionBuild } from "../release/load-build";
import { LocalPublisher } from "./local-publisher";
import { nextChange } from "./next-change";
import type { FromThread, ThreadData, ToThread } from "./thread-messages";

/** Tidying waits this long after a publish, so that the server has the CPU for the swap. */
const IDLE_MS = 2000;
const STEP_MS = 100;

const { site, afterCrash } = workerData as ThreadData;
const send = (message: FromThread): void => parentPort?.postMessage(message);
const publisher = new LocalPublisher(site, sendStep);
const builds = new Map<string, SectionBuild>();
let wake = new AbortController();
let requests = 0;
let closing = false;
let printed = new Set<string>();
let lastStep = { task: "", at: 0 };

function sendStep(step: Step): void {
  if (step.task === lastStep.task && Date.now() - lastStep.at < STEP_MS) return;
  lastStep = { task: step.task, at: Date.now() };
  send({ step });
}

/** An error is printed until it is mended; a warning only when it is new. */
function messagesFor(faults: Fault[]): string[] {
  const all = formatFaults(faults, site);
  const errors = new Set(
    formatFaults(
      faults.filter(({ level }) => level === "error"),
      site,
    ),
  );
  const messages = all.filter((text) => errors.has(text) || !printed.has(text));
  printed = new Set(all);
  return messages;
}

/** After a failure nothing tells which files were read, so any of them may be the one to mend. */
function everyFile(): Inputs {
  const folder = new ContentFolder(site.contentFolder, reportTo([]));
  try {
    folder.filesUnder("");
  } catch {
    // A folder cannot be listed; those before it are watched.
  }
  return folder.inputs;
}

async function housekeep(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    send({ warning: explainFailure(error) });
  }
}

async function publish(requested = false): Promise<Inputs> {
  const known = { requested, requests };
  try {
    for (const [name, folder] of site.builds) if (!builds.get(name)) builds.set(name, loadBuild(folder));
    const { faults, inputs, ...rest } = await publisher.publish(
      [...site.builds.keys()].flatMap((name) => builds.get(name) ?? []),
    );
    send({ outcome: { ...known, ...rest, messages: messagesFor(faults), failed: hasErrors(faults) } });
    await housekeep(() => publisher.keepOrigin());
    return inputs;
  } catch (error) {
    const inputs = everyFile();
    if (process.env.LABSITE_DEBUG) console.error(error);
    send({
      outcome: {
        ...known,
        serving: null,
        missing: [],
        messages: [],
        failed: true,
        thrown: explainFailure(error),
      },
    });
    return inputs;
  }
}

async function run(): Promise<void> {
  let inputs = afterCrash ? everyFile() : await publish();
  while (!closing) {
    let tidying: Promise<void> | undefined;
    const idle = setTimeout(() => void (tidying = housekeep(() => publisher.tidy())), IDLE_MS);
    await nextChange(inputs, wake.signal);
    clearTimeout(idle);
    await tidying;
    const requested = wake.signal.aborted;
    wake = new AbortController();
    if (!closing) inputs = await publish(requested);
  }
  await housekeep(() => publisher.tidy());
  process.exit();
}

parentPort?.on("message", (message: ToThread) => {
  if (message === "close") closing = true;
  else requests++;
  // A request follows a compilation.
  for (const name of site.inDevelopment ?? []) builds.delete(name);
  wake.abort();
});
void run();
