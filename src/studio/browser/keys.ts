import { useLayoutEffect, useRef } from 'preact/hooks';

/** A field has no use for these, and the browser's own Ctrl+P would print the studio in place of the cards. */
const EVEN_IN_FIELDS = ['Escape', 'Ctrl+p'];

/** By key: `g`, `Escape`, `Ctrl+z`, `Ctrl+Shift+z`. In a field, any other key keeps its own meaning. */
export function useShortcuts(actions: Readonly<Record<string, (() => void) | false | undefined>>): void {
  const latest = useRef(actions);
  latest.current = actions;
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      if (event.defaultPrevented || event.altKey || document.querySelector('dialog[open]')) return;
      const isTyping = (event.target as Element).matches('textarea, select, input:not([type=radio], [type=checkbox])');
      const key = event.key?.length === 1 ? event.key.toLowerCase() : event.key;
      const prefix = event.ctrlKey || event.metaKey ? `Ctrl+${event.shiftKey ? 'Shift+' : ''}` : '';
      const action = latest.current[prefix + key];
      if (!action || (isTyping && !EVEN_IN_FIELDS.includes(prefix + key))) return;
      event.preventDefault();
      action();
    };
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  }, []);
}

/** Where a key leads in a grid of `count` cells, or undefined if it is not a key that moves. */
export function moveInGrid(
  key: string,
  index: number,
  count: number,
  columns: number,
  pageRows = 1,
): number | undefined {
  const steps: Record<string, number> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: index < columns ? 0 : -columns,
    ArrowDown: Math.floor(index / columns) === Math.floor((count - 1) / columns) ? 0 : columns,
    PageUp: -columns * pageRows,
    PageDown: columns * pageRows,
    Home: -count,
    End: count,
  };
  const step = steps[key];
  return step === undefined ? undefined : Math.max(0, Math.min(count - 1, index + step));
}
