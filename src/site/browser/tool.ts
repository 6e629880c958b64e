// What every tool does: it starts from its page's data, and keeps its state across reloads.
import { type ComponentChild, render } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { UNSAVED } from '../shared.js';
import type { Shape } from './shapes.js';

export type Change<State> = (changes: Partial<State>) => void;

export function mount<Data>(tool: (data: Data) => ComponentChild): void {
  const [data, place] = [document.getElementById('data'), document.getElementById('tool')];
  if (data && place) render(tool(JSON.parse(data.textContent)), place);
}

/** Where storage is full or forbidden, the game lasts only as long as the page. */
function warnOfNoStorage(): void {
  if (document.getElementById(UNSAVED)) return;
  const textContent = 'This browser is not saving the game. Keep this page open, or the game will be lost.';
  const warning = { id: UNSAVED, className: 'panel notice', role: 'alert', textContent };
  document.getElementById('tool')?.before(Object.assign(document.createElement('p'), warning));
}

/** State that is saved at each change, for this deck at this address. What does not fit `shape` is passed over. */
export function useSaved<State>(name: string, shape: Shape<State>, fresh: State): [State, Change<State>] {
  const key = `versedeck ${new URL('.', location.href).pathname} ${name}`;
  const read = (): State | undefined => {
    try {
      const saved: unknown = JSON.parse(localStorage.getItem(key) ?? 'null');
      return shape(saved) ? saved : undefined;
    } catch {
      return undefined;
    }
  };
  const [state, setState] = useState(() => read() ?? fresh);
  const latest = useRef(state);
  const show = (next: State): void => {
    latest.current = next;
    setState(next);
  };

  // Another tab may have played on, and so may this one before Back brought the page out of the browser's memory.
  useEffect(() => {
    const events = ['storage', 'pageshow'] as const;
    const catchUp = (event: Event): void => {
      if (event instanceof StorageEvent ? event.key === key : (event as PageTransitionEvent).persisted) {
        show(read() ?? latest.current);
      }
    };
    for (const event of events) addEventListener(event, catchUp);
    return () => {
      for (const event of events) removeEventListener(event, catchUp);
    };
  }, [key]);

  const change: Change<State> = (changes) => {
    show({ ...latest.current, ...changes });
    try {
      localStorage.setItem(key, JSON.stringify(latest.current));
      document.getElementById(UNSAVED)?.remove();
    } catch {
      warnOfNoStorage();
    }
  };
  // A fresh state may hold a shuffle, which a reload must not deal again.
  useLayoutEffect(() => change({}), [key]);
  return [state, change];
}

/** When `screen` changes, goes to the top, and takes the focus there if the control that had it has gone. */
export function useNewScreen(screen: string): void {
  const shown = useRef(screen);
  useLayoutEffect(() => {
    if (shown.current === screen) return;
    shown.current = screen;
    if (document.activeElement === document.body) document.querySelector('main')?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [screen]);
}
