import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Verse } from '../../../rules/decks.js';
import { GAP, piecesOf } from '../../../scripture/gaps.js';
import { quotablesOf, type Word } from '../../../scripture/words.js';
import { useStudio } from '../context.js';
import { Button } from '../controls.js';
import { moveInGrid } from '../keys.js';

interface Props {
  /** The whole passage. */
  readonly verse: Verse;
  /** The words on the card. Empty for all of them. */
  readonly value: string;
  onChange(excerpt: string): void;
}

/** Separate verses are picked from one by one, unless the card's words pass over some of them. */
export function WordsPicker({ verse, value, onChange }: Props): VNode {
  const pieces = piecesOf(verse);
  const chosen = value ? value.split(GAP.text) : pieces.map(({ text }) => text);
  if (pieces.length === 1 || chosen.length !== pieces.length) return <ExcerptPicker {...{ verse, value, onChange }} />;
  return (
    <>
      {pieces.map((piece, index) => (
        <ExcerptPicker
          key={piece.text}
          verse={piece}
          value={chosen[index] ?? ''}
          part={`, part ${index + 1} of ${pieces.length}`}
          onChange={(words) => onChange(chosen.map((old, place) => (place === index ? words : old)).join(GAP.text))}
        />
      ))}
    </>
  );
}

/** An excerpt is picked from the Bible's own words and never typed, so it cannot be misquoted. */
function ExcerptPicker({ verse, value, part, onChange }: Props & { part?: string }): VNode {
  const { canEdit } = useStudio();
  const id = useId();
  const words = quotablesOf(verse.text);
  const [anchor, setAnchor] = useState<number>();
  const [cursor, setCursor] = useState(0);
  const [from, to] = anchor === undefined ? runOf(words, value) : [Math.min(anchor, cursor), Math.max(anchor, cursor)];
  const isWhole = from === 0 && to === words.length - 1;

  const pick = (index: number): void => {
    if (!canEdit) return;
    setCursor(index);
    setAnchor(anchor === undefined ? index : undefined);
    if (anchor === undefined) return;
    const [first, last] = [Math.min(anchor, index), Math.max(anchor, index)];
    onChange(last - first === words.length - 1 ? verse.text : verse.text.slice(words[first]?.start, words[last]?.end));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const next = moveInGrid(event.key, cursor, words.length, 6);
    if (next !== undefined) setCursor(next);
    else if (event.key === 'Enter' || event.key === ' ') pick(cursor);
    else if (event.key === 'Escape' && anchor !== undefined) setAnchor(undefined);
    else return;
    event.preventDefault();
  };

  return (
    <div class="field">
      <div class="label-row">
        <span class="label" id={id}>
          Words on the card{part}
        </span>
        {!isWhole && anchor === undefined && (
          <Button variant="quiet" label="Use them all" onClick={() => onChange(verse.text)} />
        )}
      </div>
      <div
        class={isWhole && anchor === undefined ? 'words' : 'words picked'}
        role="listbox"
        tabIndex={0}
        aria-multiselectable="true"
        aria-orientation="horizontal"
        aria-labelledby={id}
        aria-describedby={`${id}-help`}
        aria-activedescendant={`${id}-${Math.min(cursor, words.length - 1)}`}
        onKeyDown={onKeyDown}
        onBlur={() => setAnchor(undefined)}
      >
        {words.map(({ start }, index) => (
          // biome-ignore lint/a11y/useFocusableInteractive: the list keeps the focus, and names its active word
          <span
            key={start}
            id={`${id}-${index}`}
            role="option"
            aria-selected={index >= from && index <= to}
            class={`${styleAt(verse, start)}${index === cursor ? ' cursor' : ''}`}
            onPointerDown={() => pick(index)}
            onPointerEnter={() => anchor !== undefined && setCursor(index)}
            onPointerUp={() => anchor !== undefined && anchor !== index && pick(index)}
          >
            {verse.text.slice(index === 0 ? 0 : start, words[index + 1]?.start)}
          </span>
        ))}
      </div>
      <small id={`${id}-help`} aria-live="polite">
        {canEdit &&
          (anchor === undefined
            ? 'To print only a part, pick its first word, then its last.'
            : 'Now pick the last word.')}
      </small>
    </div>
  );
}

/** Whether the passage has these words. It has those of an empty excerpt, which stands for all of it. */
export function isFrom({ text }: Verse, excerpt: string): boolean {
  return excerpt.split(GAP.text).every((piece) => text.includes(piece));
}

/** The first and last of the words that an excerpt quotes. */
function runOf(words: readonly Word[], excerpt: string): [number, number] {
  const quoted = quotablesOf(excerpt);
  const from = words.findIndex((_, start) => quoted.every(({ key }, step) => words[start + step]?.key === key));
  return from < 0 || quoted.length === 0 ? [0, words.length - 1] : [from, from + quoted.length - 1];
}

function styleAt({ spans }: Verse, offset: number): string {
  let end = 0;
  const span = spans.find(({ text }) => {
    end += text.length;
    return offset < end;
  });
  return `${span?.red ? 'red-letter' : ''} ${span?.supplied ? 'supplied' : ''}`;
}
