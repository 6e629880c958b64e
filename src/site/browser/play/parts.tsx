// The table's furniture: the seats, the ending, the news, the clock, and the field for an answer.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Icon, Winner } from '../controls.js';
import { say } from '../tool.js';
import { useWakeLock } from '../wake-lock.js';
import type { Action, Standing, Turn } from './adapter.js';
import { type Entry, type Setup, whoOf, wordsFor } from './match.js';
import { Cover } from './zones.js';

interface SeatsProps {
  readonly setup: Setup;
  readonly standings: readonly Standing[];
  /** Whose turn it is, or who won. */
  readonly lit: readonly number[];
}

function Score({ score }: Standing): VNode {
  return <b dir="ltr">{String(score).replace('-', '−')}</b>;
}

export function Seats({ setup, standings, lit }: SeatsProps): VNode {
  const who = whoOf(setup);
  return (
    <ol class="places" aria-label={say('site.players.heading')}>
      {standings.map(({ score, note, team }, seat) => (
        <li aria-current={lit.includes(seat)}>
          <span class="who">
            <Icon name={setup.chairs[seat]?.sitter === 'person' ? 'person' : 'bot'} />
            <bdi>{who(seat).name}</bdi>
          </span>{' '}
          <Score score={score} /> {note && <small>{note}</small>} {team && <span class="team">{team}</span>}
        </li>
      ))}
    </ol>
  );
}

interface EndingProps extends SeatsProps {
  readonly title: string;
  readonly cover: readonly string[];
}

export function Ending({ title, cover, setup, standings, lit }: EndingProps): VNode {
  const who = whoOf(setup);
  const places = standings.map(({ score }, seat) => ({ score, seat, won: lit.includes(seat) }));
  places.sort(
    (a, b) => Number(b.won) - Number(a.won) || Number.parseFloat(`${b.score}`) - Number.parseFloat(`${a.score}`),
  );
  return (
    <div class="ending">
      <Cover cards={cover} />
      <Winner title={title}>
        {places.map(({ score, seat, won }) => (
          <span class={won ? 'is-good' : undefined}>
            <bdi>{who(seat).name}</bdi> <Score score={score} />{' '}
          </span>
        ))}
      </Winner>
    </div>
  );
}

export function Felt({ children }: { children: ComponentChildren }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <section class="felt" aria-label={say('site.play.table.felt')} tabIndex={0}>
      <div>{children}</div>
    </section>
  );
}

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

const LAST_CALL = 10;

export function Clock({ deadline, onTime }: { deadline: number; onTime: () => void }): VNode {
  const [now, setNow] = useState(Date.now);
  const seconds = Math.max(0, Math.ceil((deadline - now) / 1000));
  useWakeLock(true);
  useEffect(() => {
    const ticker = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(ticker);
  }, []);
  useEffect(() => {
    if (seconds === 0) onTime();
  }, [seconds]);
  return (
    <>
      <span class={`countdown ${seconds <= LAST_CALL ? 'is-bad' : ''}`} role="timer">
        {say('site.play.table.seconds', { seconds })}
      </span>
      <span class="unseen" aria-live="assertive">
        {seconds <= LAST_CALL && say('site.play.table.lastCall', { seconds: LAST_CALL })}
      </span>
    </>
  );
}

interface TypedProps {
  readonly typed: NonNullable<Turn['typed']>;
  readonly onAct: (action: Action) => void;
}

export function Typed({ typed: { label, known, read }, onAct }: TypedProps): VNode {
  const [answer, setAnswer] = useState('');
  const list = useId();
  const submit = (event: Event): void => {
    event.preventDefault();
    onAct(read(answer));
  };
  return (
    <form class="split typed" onSubmit={submit}>
      <input
        type="text"
        list={list}
        aria-label={label}
        placeholder={label}
        autocomplete="off"
        spellcheck={false}
        enterkeyhint="done"
        value={answer}
        onInput={({ currentTarget }) => setAnswer(currentTarget.value)}
      />
      <datalist id={list}>
        {known.map((name) => (
          <option value={name} />
        ))}
      </datalist>
      <button type="submit" class="button main">
        {say('site.play.table.answer')}
      </button>
    </form>
  );
}
