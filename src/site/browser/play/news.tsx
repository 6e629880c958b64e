// What the others did, in words.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { say } from '../tool.js';
import { type Entry, wordsFor } from './match.js';

interface NewsProps {
  readonly entries: readonly Entry[];
  readonly reader: number | null;
  /** True while the table itself shows what has happened. A screen reader still says it. */
  readonly isUnseen: boolean;
}

/** A line that began with the “4.” of “Promise 4.” would read as an item of a list. */
const unbroken = (words: string): string => words.replace(/ (?=\d+\.)/g, '\u00a0');

/** Entries are only added to it, so a screen reader says each in turn however fast they come. */
export function News({ entries, reader, isUnseen }: NewsProps): VNode {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    box.current?.scrollTo(0, box.current.scrollHeight);
  }, [entries.at(-1)?.move, reader, isUnseen]);
  return (
    <div
      class={isUnseen ? 'unseen' : 'news'}
      role="log"
      aria-label={say('site.play.table.news')}
      tabIndex={isUnseen ? -1 : 0}
      ref={box}
    >
      {entries.map((entry) => (
        <span key={`${entry.move} ${reader}`}>{unbroken(wordsFor(entry, reader))} </span>
      ))}
    </div>
  );
}
