import { useState } from 'preact/hooks';

/** This tab's own, which another tab's never replaces. It also serves where a browser stores nothing. */
const inTab = new Map<string, object>();

function stored(use: (storage: Storage) => unknown): unknown {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function keep(key: string, value: object): void {
  inTab.set(key, value);
  stored((storage) => storage.setItem(key, JSON.stringify(value)));
}

/** Work in hand, which outlasts a visit to another page, a reload and the tab itself, until it is forgotten. */
export function useKept<Value extends object>(
  key: string,
  blank: Value,
): [value: Value, change: (changes: Partial<Value>) => void, forget: () => void] {
  const [, redraw] = useState({});
  if (!inTab.has(key)) {
    inTab.set(key, { ...blank, ...(stored((storage) => JSON.parse(storage.getItem(key) ?? '{}')) as object) });
  }
  const change = (changes: Partial<Value>): void => {
    keep(key, { ...inTab.get(key), ...changes });
    redraw({});
  };
  const forget = (): void => {
    // What is stored may by now be another tab's work.
    stored((storage) => storage.getItem(key) === JSON.stringify(inTab.get(key)) && storage.removeItem(key));
    inTab.set(key, blank);
    redraw({});
  };
  return [inTab.get(key) as Value, change, forget];
}
