// Hands jobs to workers. A static host cannot give the page shared memory for a flag, so a job is
// cancelled by ending its worker.

import wasm from "#engine/wasm?url";
import type { Job, Jobs, Progress, Reply } from "./messages";
import type { Failure } from "./types";

/** A cancelled job gets this long to end by itself, which keeps its worker's caches. */
const GRACE_MILLISECONDS = 100;
const STOPPED: Failure = { cause: "Stopped." };

// Not compiled as a stream, which needs a media type that some hosts do not send.
const compiled = fetch(wasm).then(async (file) => WebAssembly.compile(await file.arrayBuffer()));

export class Refusal extends Error {
  constructor(readonly failure: Failure) {
    super(failure.cause);
  }
}

export function failureOf(error: unknown): Failure {
  return error instanceof Refusal ? error.failure : { cause: String(error) };
}

export interface Watch {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** A worker and its queue. */
class Lane {
  private worker?: Worker;
  private queue: Promise<unknown> = Promise.resolve();

  add(job: Job, args: unknown[], watch: Watch): Promise<unknown> {
    const result = this.queue.then(() => this.run(job, args, watch));
    this.queue = result.catch(() => undefined);
    // Whoever cancels does not wait for the worker.
    return new Promise((resolve, reject) => {
      watch.signal?.addEventListener("abort", () => reject(new Refusal(STOPPED)));
      result.then(resolve, reject);
    });
  }

  private async run(job: Job, args: unknown[], { signal, onProgress }: Watch): Promise<unknown> {
    const module = await compiled.catch((error: Error) => {
      const advice = "Load the page again, or try a newer browser.";
      throw new Refusal({ cause: "The engine did not load.", advice, quotation: error.message });
    });
    signal?.throwIfAborted();
    const worker = (this.worker ??= new Worker(new URL("./worker.ts", import.meta.url), {
      type: "module",
    }));
    let isRunning = true;
    return new Promise((resolve, reject) => {
      const end = (failure: Failure): void => {
        if (!isRunning) return;
        worker.terminate();
        this.worker = undefined;
        reject(new Refusal(failure));
      };
      signal?.addEventListener("abort", () => {
        setTimeout(end, GRACE_MILLISECONDS, STOPPED);
      });
      worker.onerror = () => end({ cause: "The engine did not start." });
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if ("progress" in data) onProgress?.(data.progress);
        else if ("value" in data) resolve(data.value);
        else if (data.crashed) end(data.failure);
        else reject(new Refusal(data.failure));
      };
      worker.postMessage({ module, job, args });
    }).finally(() => (isRunning = false));
  }
}

// What draws the board, or what a button asks for, never waits for a search that began by itself.
const [quick, searching, making] = [new Lane(), new Lane(), new Lane()];
const lanes: Record<Job, Lane> = {
  presets: quick,
  preset: quick,
  look: quick,
  rules: quick,
  pulls: quick,
  read: quick,
  hint: searching,
  explain: searching,
  verdict: searching,
  solution: searching,
  instructions: searching,
  play: searching,
  shuffle: making,
  generate: making,
  pictures: making,
  sheet: making,
  reasoning: making,
  par: making,
};

export function ask<Name extends Job>(
  job: Name,
  args: Parameters<Jobs[Name]>,
  watch: Watch = {},
): Promise<ReturnType<Jobs[Name]>> {
  return lanes[job].add(job, args, watch) as Promise<ReturnType<Jobs[Name]>>;
}
