// How work is going: its progress and a way to stop it, or why it failed.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Failure } from "../engine/types";
import type { Work } from "../engine/work";
import { notice } from "../state/actions";
import { forget } from "../state/address";
import { startOf } from "../state/link";
import { Go } from "./Go";

/** Quicker work shows nothing. */
const PATIENCE_MILLISECONDS = 300;

export function Problem({ failure }: { failure: Failure }): JSX.Element {
  return (
    <div class="problem" role="alert">
      <strong>{failure.cause}</strong>
      {failure.quotation && <pre>{failure.quotation}</pre>}
      {failure.advice && <p>{failure.advice}</p>}
      {failure.is_damaged && (
        <Go class="button" to={startOf} onLeave={forget}>
          Start afresh
        </Go>
      )}
    </div>
  );
}

function Busy({ work: { progress, cancel } }: { work: Work }): JSX.Element | null {
  const [isLate, setLate] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setLate, PATIENCE_MILLISECONDS, true);
    return () => clearTimeout(timer);
  }, []);
  if (!isLate) return null;
  return (
    <div class="busy">
      <label>
        {progress?.stage ?? "working"}…{" "}
        {progress && !progress.total && <small>{progress.done.toLocaleString("en")}</small>}
        {progress?.total ? (
          <progress key="known" max={progress.total} value={progress.done} />
        ) : (
          <progress />
        )}
      </label>
      <button onClick={cancel}>Cancel</button>
    </div>
  );
}

export function Status({ work }: { work: Work }): JSX.Element | null {
  if (work.failure) return <Problem failure={work.failure} />;
  if (work.busy) return <Busy work={work} />;
  if (!work.stopped || !work.retry) return null;
  return (
    <div class="busy" role="status">
      <span>Stopped.</span>
      <button onClick={work.retry}>Try again</button>
    </div>
  );
}

/** How the user's latest action is going. It floats, so that it is in view and moves nothing. */
export function Notice(): JSX.Element {
  const work = notice.use();
  return (
    <div class="notice">
      <Status work={work} />
      {work.text && <p role="status">{work.text}</p>}
    </div>
  );
}
