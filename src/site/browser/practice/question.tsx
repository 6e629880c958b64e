// A verse whose reference is to be found: chosen, or typed.

import type { VNode } from 'preact';
import { useId, useMemo, useRef, useState } from 'preact/hooks';
import { type AnswerReading, answerChecker, answerReader } from '../../../rules/answers.js';
import type { BookNames } from '../../../rules/books.js';
import type { Category, Verse } from '../../../rules/decks.js';
import { seeded, shuffled } from '../../../rules/random.js';
import { fromOsis, overlaps } from '../../../rules/references.js';
import type { PracticeCard } from '../../shared.js';
import { Button, Dock, Tag, Verdict, VerseText } from '../controls.js';
import { say } from '../tool.js';
import type { Catalogue } from './catalogue.js';
import { osisOf, type Result, wordingOf } from './progress.js';
import type { Mode } from './run.js';

export interface Asked {
  readonly card: PracticeCard;
  readonly category: Category | undefined;
  readonly language: string;
  readonly mode: Mode;
  readonly seed: number;
  readonly onAnswer: (result: Result) => void;
}

interface QuestionProps extends Asked {
  /** From which the wrong choices come. */
  readonly cards: readonly PracticeCard[];
  readonly catalogue: Catalogue;
  readonly bookNames: BookNames | undefined;
  /** Undefined until the card has been answered. */
  readonly result: Result | undefined;
  readonly onNext: () => void;
}

const CHOICES = 4;

function Choices({ card, cards, language, seed, onAnswer }: QuestionProps): VNode {
  const random = seeded(seed);
  // Both references would be right for two cards that have the same words, or share a verse.
  const isWrong = ({ verse, reference, book, osis }: PracticeCard): boolean =>
    wordingOf(verse) !== wordingOf(card.verse) &&
    reference !== card.reference &&
    !(book === card.book && overlaps(fromOsis(osis), fromOsis(card.osis)));
  const others = [...new Map(cards.filter(isWrong).map((other) => [other.reference, other])).values()];
  const choices = shuffled([card, ...shuffled(others, random).slice(0, CHOICES - 1)], random);
  return (
    <div class="choices" lang={language} dir="auto">
      {choices.map((choice) => (
        <Button onClick={() => onAnswer(choice === card ? 'recognised' : 'missed')}>{choice.reference}</Button>
      ))}
    </div>
  );
}

/** Every verse of the deck that has this card's words, itself included. */
function twinsOf({ card, cards, catalogue }: QuestionProps): Verse[] {
  const twins = [...catalogue.setOf.keys()].filter((verse) => wordingOf(verse) === wordingOf(card.verse));
  const unloaded = (osis: string): Verse => ({ ...card, osis, reference: osis, book: fromOsis(osis).book });
  return [card, ...twins.map((verse) => cards.find((each) => each.verse === verse) ?? unloaded(osisOf(verse)))];
}

function Typed(props: QuestionProps): VNode {
  const { cards, bookNames, language, mode, onAnswer } = props;
  const isRight = useMemo(() => answerChecker(cards, bookNames), [cards]);
  const read = useMemo(() => answerReader(cards, bookNames, say), [cards]);
  const [answer, setAnswer] = useState('');
  const [unread, setUnread] = useState<Extract<AnswerReading, { ok: false }>>();
  const field = useRef<HTMLInputElement>(null);
  const reasonId = useId();
  const exact = mode === 'exact';
  const label = exact ? say('site.practice.askExact') : say('site.practice.askBook');
  const check = (typed: string): void => {
    const reading = read(typed, exact);
    if (reading.ok) {
      const right = twinsOf(props).some((twin) => isRight(twin, typed, exact));
      onAnswer(right ? (exact ? 'recalled' : 'helped') : 'missed');
      return;
    }
    setAnswer(typed);
    setUnread(reading);
    field.current?.focus();
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    check(answer);
  };
  return (
    <form class="stack" onSubmit={submit}>
      <p id={reasonId} role="alert" class="unread">
        {unread?.reason}
      </p>
      {unread && unread.suggestions.length > 0 && (
        <div class="row" lang={language} dir="auto">
          {unread.suggestions.map((suggestion) => (
            <Button onClick={() => check(suggestion)}>{suggestion}</Button>
          ))}
        </div>
      )}
      <input
        ref={field}
        type="text"
        dir="auto"
        aria-label={label}
        aria-invalid={unread !== undefined}
        aria-describedby={reasonId}
        placeholder={label}
        autocomplete="off"
        spellcheck={false}
        enterkeyhint="done"
        value={answer}
        onInput={({ currentTarget }) => {
          setAnswer(currentTarget.value);
          setUnread(undefined);
        }}
      />
      <div class="actions">
        <Button onClick={() => onAnswer('missed')}>{say('site.practice.giveUp')}</Button>
        <button type="submit" class="button main" disabled={answer.trim() === ''}>
          {say('site.practice.check')}
        </button>
      </div>
    </form>
  );
}

export function Reference({ card, language }: Pick<Asked, 'card' | 'language'>): VNode {
  return (
    <h2 lang={language} dir="auto">
      {card.reference}
    </h2>
  );
}

export function Question(props: QuestionProps): VNode {
  const { card, category, language, mode, result, onNext } = props;
  const right = result && result !== 'missed';
  return (
    <>
      <div class="panel flash">
        <VerseText verse={card} language={language} />
        {result && <Reference {...props} />}
        {result && category && <Tag category={category} />}
      </div>
      <Dock>
        <Verdict good={right}>
          {right !== undefined && say('site.practice.verdict', { right, reference: card.reference })}
        </Verdict>
        {result ? (
          <div class="actions">
            <Button class="button main" onClick={onNext}>
              {say('site.practice.next')}
            </Button>
          </div>
        ) : mode === 'choose' ? (
          <Choices {...props} />
        ) : (
          <Typed {...props} />
        )}
      </Dock>
    </>
  );
}
