import type { VNode } from 'preact';
import { useStudio } from './context.js';
import { addressOf } from './live.js';

/** Strokes on a square of 24. */
const ICONS = {
  cards: 'M9 4h9a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H9a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2ZM3.5 7v10',
  categories: 'M12 3.5c3.5 4 6 7 6 10.5a6 6 0 0 1-12 0c0-3.5 2.5-6.5 6-10.5Z',
  settings: 'M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4ZM9 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4Z',
  problems: 'M12 4 21 19.5H3ZM12 10v4.5M12 17v.1',
  undo: 'M8 5 4 9l4 4M4 9h10.5a5 5 0 0 1 0 10H10',
  redo: 'm16 5 4 4-4 4M20 9H9.5a5 5 0 0 0 0 10H14',
  print: 'M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7Z',
  next: 'm10 6 6 6-6 6',
  less: 'M5 12h14',
  download: 'M12 4v11m-4.5-4.5L12 15l4.5-4.5M5 19.5h14',
  add: 'M12 5v14M5 12h14',
  close: 'm6 6 12 12M18 6 6 18',
  back: 'm14 6-6 6 6 6',
  remove: 'M5 7h14M10 4h4M7 7l1 13h8l1-13',
  search: 'M10.5 4.5a6 6 0 1 0 0 12 6 6 0 0 0 0-12ZM15 15l5 5',
  larger: 'M14 4h6v6M10 20H4v-6M20 4l-6 6M4 20l6-6',
  guides: 'M7 3v14h14M3 7h14v14',
  tick: 'm5 12.5 4.5 4.5L19 7.5',
  keys: 'M3 7h18v11H3ZM7 11h.1M12 11h.1M17 11h.1M8 14.5h8',
  select: 'M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17ZM8 12.3l2.8 2.7L16 9.5',
  none: 'M12 4.5a7.5 7.5 0 1 0 0 15 7.5 7.5 0 0 0 0-15ZM6.7 17.3 17.3 6.7',
  more: 'M5 11.2v1.6M12 11.2v1.6M19 11.2v1.6M4.2 12h1.6M11.2 12h1.6M18.2 12h1.6',
  change: 'm4.5 19.5 1-4.5L16 4.5 19.5 8 9 18.5ZM13.5 7l3.5 3.5',
  move: 'M4 8.5h15m-3.5-4 4 4-4 4M20 16H5m3.5-4-4 4 4 4',
  up: 'm6 14.5 6-6 6 6',
  down: 'm6 9.5 6 6 6-6',
  fields: 'M4 5h16v5.5H4ZM4 13.5h16V19H4ZM7.5 7.75h3M7.5 16.25h6',
  lock: 'M6 11h12v9H6ZM8.5 11V8a3.5 3.5 0 0 1 7 0v3',
} as const;

export type IconName = keyof typeof ICONS;

/** One of the studio's own by its name, or a kind's by its strokes. */
export function Icon({ name }: { name: IconName | { readonly strokes: string } }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={typeof name === 'string' ? ICONS[name] : name.strokes} />
    </svg>
  );
}

/** A category's emblem, in the colour of the text unless it is given one. */
export function Emblem({ name, colour }: { name: string; colour?: string }): VNode {
  const { live } = useStudio();
  return (
    <span class="emblem" style={{ maskImage: `url("${addressOf(live.id, 'symbol', { name })}")`, color: colour }} />
  );
}
