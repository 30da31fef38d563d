// A value outside any component, which components can follow.

import { useLayoutEffect, useState } from "preact/hooks";

export interface Store<T> {
  get: () => T;
  set: (value: T) => void;
  /** A hook: the value, and a redraw whenever it changes. */
  use: () => T;
}

export function createStore<T>(value: T): Store<T> {
  const listeners = new Set<(value: T) => void>();
  return {
    get: () => value,
    set(next) {
      value = next;
      listeners.forEach((listener) => listener(value));
    },
    use() {
      const [, setSeen] = useState(value);
      useLayoutEffect(() => {
        setSeen(value);
        listeners.add(setSeen);
        return () => listeners.delete(setSeen);
      }, []);
      return value;
    },
  };
}
