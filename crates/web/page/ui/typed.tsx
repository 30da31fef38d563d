// Fields that change the link with every key, so that the screen always shows what is typed.

import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { failureOf } from "../engine/client";
import type { Failure } from "../engine/types";
import { type Change, perform, refuse, refusedFields } from "../state/actions";
import { go, useLink } from "../state/address";
import { Problem } from "./Status";

type Input = HTMLInputElement | HTMLTextAreaElement;

interface Typing {
  input: {
    ref: (element: Input | null) => void;
    value: string;
    "aria-invalid": boolean;
    onInput: (event: Event) => void;
    onBlur: () => void;
  };
  type: (text: string) => void;
  /** The text as it stands, even before a redraw. */
  latest: () => string;
  failure?: Failure;
}

/**
 * Each text is applied to the link from before the typing began. So a half-typed value destroys
 * nothing, and the whole is one step for Undo and Back.
 */
function useTyping(value: string, change: (text: string) => Change): Typing {
  const link = useLink();
  const ref = useRef<Input>();
  const [, redraw] = useState({});
  const own = useRef<{ text?: string; failure?: Failure; from?: string; to?: string }>({});
  const waiting = useRef(0);

  function update(state: typeof own.current): void {
    own.current = state;
    if (ref.current) refusedFields[state.failure ? "add" : "delete"](ref.current);
    redraw({});
  }

  function type(text: string): void {
    update({ ...own.current, text });
    waiting.current += 1;
    void perform(async (now, watch) => {
      const from = (own.current.to === now && own.current.from) || now;
      let [to, failure]: [string, Failure?] = [from];
      try {
        to = (await change(text)(from, watch)) ?? from;
      } catch (error) {
        failure = failureOf(error);
      }
      if (watch.signal?.aborted) return update({});
      update({ text: own.current.text, failure, from, to });
      go(to, from === now ? "push" : "replace");
    }).finally(() => (waiting.current -= 1));
  }

  useLayoutEffect(() => {
    const isOvertaken = own.current.text !== undefined && link !== own.current.to;
    if (isOvertaken && waiting.current === 0) update({});
  }, [link]);
  useLayoutEffect(() => {
    const field = ref.current;
    return () => field && refusedFields.delete(field);
  }, []);

  const { text = value, failure } = own.current;
  return {
    input: {
      ref: (element) => void (ref.current = element ?? ref.current),
      value: text,
      "aria-invalid": Boolean(failure),
      onInput: (event) => type((event.target as Input).value),
      onBlur: () => void (waiting.current > 0 || own.current.failure || update({})),
    },
    type,
    latest: () => own.current.text ?? value,
    failure,
  };
}

interface TextProps {
  label: string;
  value: string;
  change: (text: string) => Change;
  example?: string;
  kind?: "number" | "lines";
}

export function Text({ label, value, change, example, kind }: TextProps): JSX.Element {
  const [id, { input, failure }] = [useId(), useTyping(value, change)];
  const props = { ...input, id, placeholder: example, spellcheck: false, autocomplete: "off" };
  return (
    <div class={kind === "number" ? "field" : "field whole"}>
      <label for={id}>{label}</label>
      {kind === "lines" ? (
        <textarea {...props} autocapitalize="off" rows={10} />
      ) : (
        <input {...props} autocapitalize="off" inputMode={kind ? "numeric" : "text"} />
      )}
      {failure && <Problem failure={failure} />}
    </div>
  );
}

interface StepperProps {
  label: string;
  value: number;
  change: (value: number) => Change;
  least?: number;
  most: number;
}

export function Stepper({ label, value, change, least = 1, most }: StepperProps): JSX.Element {
  const id = useId();
  const { input, type, latest, failure } = useTyping(String(value), (text) => {
    const isValid = /^\s*\d+\s*$/.test(text) && Number(text) >= least && Number(text) <= most;
    if (!isValid) refuse(`Type a number from ${least} to ${most.toLocaleString("en")}.`);
    return change(Number(text));
  });
  const step = (by: number, sign: string, name: string): JSX.Element => (
    <button
      aria-label={`${label}: ${name}`}
      onClick={() => type(String(Math.min(Math.max((Number(latest()) || 0) + by, least), most)))}
    >
      {sign}
    </button>
  );
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="stepper">
        {step(-1, "−", "one fewer")}
        <input {...input} id={id} inputMode="numeric" autocomplete="off" />
        {step(1, "+", "one more")}
      </div>
      {failure && <Problem failure={failure} />}
    </div>
  );
}
