// What is no part of a link, but lasts as long as the browser's tab.

import { createStore, type Store } from "./store";

function stored(name: string): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(name) ?? "null");
  } catch {
    return null;
  }
}

/** A store that outlasts a reload. */
export function lasting<T>(name: string, initial: T): Store<T> {
  const key = `puzzle-toolkit 1 ${location.pathname} ${name}`;
  const store = createStore((stored(key) as T | null) ?? initial);
  return {
    ...store,
    set(value) {
      store.set(value);
      try {
        sessionStorage.setItem(key, JSON.stringify(value));
      } catch {
        // Storage may be full or forbidden. The value then lasts until a reload.
      }
    },
  };
}
