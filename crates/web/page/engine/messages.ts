// What the page and its workers send each other.

import type { Engine } from "#engine";
import type { Failure } from "./types";

export type Jobs = Omit<Engine, "free" | symbol>;
export type Job = keyof Jobs;

export interface Progress {
  stage: string;
  done: number;
  total?: number;
}

export interface Request {
  module: WebAssembly.Module;
  job: Job;
  args: unknown[];
}

export type Reply =
  | { progress: Progress }
  | { value: unknown }
  /** After a crash the worker's memory cannot be trusted. */
  | { failure: Failure; crashed: boolean };
