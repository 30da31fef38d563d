// Runs the engine, one job at a time.

import start, { Engine } from "#engine";
import type { Reply, Request } from "./messages";
import type { Failure } from "./types";

const REPORT_MILLISECONDS = 100;
/** An eighth of the device's memory, or of 4 GiB where the browser does not tell. */
const MEMORY = Math.min((navigator as { deviceMemory?: number }).deviceMemory ?? 4, 8) * 2 ** 27;

let engine: Engine | undefined;
let panic: string | undefined;
let nextReport = 0;

function send(reply: Reply): void {
  postMessage(reply);
}

Object.assign(globalThis, {
  reportPanic(message: string): void {
    panic = message;
  },
  reportProgress(stage: string, done: number, total?: number): void {
    if (performance.now() < nextReport) return;
    nextReport = performance.now() + REPORT_MILLISECONDS;
    send({ progress: { stage, done, total } });
  },
});

/** An allocation that fails is a trap with no panic before it. */
function crash(error: Error): Failure {
  const isTrap = error instanceof WebAssembly.RuntimeError || error instanceof RangeError;
  return isTrap && panic === undefined
    ? { cause: "The browser ran out of memory.", advice: "The command line can use more." }
    : {
        cause: "The engine failed. This is a fault of the toolkit.",
        quotation: panic ?? error.message,
      };
}

onmessage = async ({ data: { module, job, args } }: MessageEvent<Request>) => {
  try {
    if (!engine) await start({ module_or_path: module });
    engine ??= new Engine(MEMORY);
    send({ value: (engine[job] as (...args: unknown[]) => unknown)(...args) });
  } catch (error) {
    const crashed = error instanceof Error;
    send({ failure: crashed ? crash(error) : (error as Failure), crashed });
  }
};
