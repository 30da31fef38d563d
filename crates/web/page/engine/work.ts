// The engine's jobs as the state of a component.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask, failureOf, type Watch } from "./client";
import type { Job, Jobs, Progress } from "./messages";
import type { Failure } from "./types";

interface State {
  busy?: boolean;
  stopped?: boolean;
  progress?: Progress;
  failure?: Failure;
}

export interface Work extends State {
  cancel: () => void;
  retry?: () => void;
}

export interface Runner extends Work {
  /** Cancels the task before. It gives undefined if the task fails or is cancelled. */
  run: <T>(task: (watch: Watch) => Promise<T>) => Promise<T | undefined>;
}

export function useRunner(): Runner {
  const [state, setState] = useState<State>({});
  const latest = useRef<AbortController>();
  useEffect(() => () => latest.current?.abort(), []);

  async function run<T>(task: (watch: Watch) => Promise<T>): Promise<T | undefined> {
    latest.current?.abort();
    const { signal } = (latest.current = new AbortController());
    const show = (state: State): void => void (signal.aborted || setState(state));
    show({ busy: true });
    try {
      const value = await task({
        signal,
        onProgress: (progress) => show({ busy: true, progress }),
      });
      show({});
      return signal.aborted ? undefined : value;
    } catch (error) {
      show({ failure: failureOf(error) });
    }
  }

  function cancel(): void {
    latest.current?.abort();
    setState({ stopped: true });
  }

  return { ...state, run, cancel };
}

export interface Answer<T> extends Work {
  /** The result for the present arguments. */
  value?: T;
  /** That, or the one before while it is worked out, so that the screen does not flicker. */
  shown?: T;
}

/**
 * Runs `job` whenever its arguments change, unless they are null. A result is never shown for
 * another `series` than its own.
 */
export function useJob<Name extends Job>(
  job: Name,
  args: Parameters<Jobs[Name]> | null,
  series = "",
): Answer<ReturnType<Jobs[Name]>> {
  type Result = { key: string; series: string; value: ReturnType<Jobs[Name]> };
  const { run, ...work } = useRunner();
  const [result, setResult] = useState<Result>();
  const key = JSON.stringify(args);
  const retry = (): void => {
    void run(async (watch) => (args ? ask(job, args, watch) : undefined)).then((value) => {
      if (value !== undefined) setResult({ key, series, value });
    });
  };
  const isVoid = !args || Boolean(work.failure ?? work.stopped);
  useLayoutEffect(retry, [key]);
  useLayoutEffect(() => {
    if (isVoid) setResult(undefined);
  }, [isVoid]);
  const shown = isVoid || result?.series !== series ? undefined : result.value;
  return { ...work, retry, value: result?.key === key ? shown : undefined, shown };
}
