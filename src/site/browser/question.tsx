import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { answerChecker } from '../../rules/answers.js';
import type { BookNames } from '../../rules/books.js';
import type { Category, VerseCard } from '../../rules/decks.js';
import { seeded, shuffled } from '../../rules/random.js';
import { fromOsis, overlaps } from '../../rules/references.js';
import { Button, Dock, Tag, Verdict, VerseText } from './controls.js';
import { say } from './tool.js';

export const MODES = ['choose', 'book', 'exact', 'recite'] as const;
export type Mode = (typeof MODES)[number];

interface QuestionProps {
  readonly card: VerseCard;
  readonly cards: readonly VerseCard[];
  readonly category: Category | undefined;
  readonly language: string;
  readonly bookNames: BookNames | undefined;
  readonly mode: Mode;
  readonly seed: number;
  /** Null until the card has been answered. */
  readonly right: boolean | null;
  readonly onAnswer: (right: boolean) => void;
  readonly onNext: (right: boolean) => void;
}

const CHOICES = 4;

function Choices({ card, cards, language, seed, onAnswer }: QuestionProps): VNode {
  const random = seeded(seed);
  // Both references would be right for two cards that have the same words, or share a verse.
  const isWrong = ({ text, reference, book, osis }: VerseCard): boolean =>
    text !== card.text &&
    reference !== card.reference &&
    !(book === card.book && overlaps(fromOsis(osis), fromOsis(card.osis)));
  const others = [...new Map(cards.filter(isWrong).map((other) => [other.reference, other])).values()];
  const choices = shuffled([card, ...shuffled(others, random).slice(0, CHOICES - 1)], random);
  return (
    <div class="choices" lang={language} dir="auto">
      {choices.map((choice) => (
        <Button onClick={() => onAnswer(choice === card)}>{choice.reference}</Button>
      ))}
    </div>
  );
}

function Typed({ card, cards, bookNames, mode, onAnswer }: QuestionProps): VNode {
  const isRight = useMemo(() => answerChecker(cards, bookNames), [cards, bookNames]);
  const [answer, setAnswer] = useState('');
  const label = mode === 'exact' ? say('site.practice.askExact') : say('site.practice.askBook');
  const submit = (event: Event): void => {
    event.preventDefault();
    onAnswer(cards.some((twin) => twin.text === card.text && isRight(twin, answer, mode === 'exact')));
  };
  return (
    <form class="stack" onSubmit={submit}>
      <input
        type="text"
        aria-label={label}
        placeholder={label}
        autocomplete="off"
        spellcheck={false}
        enterkeyhint="done"
        value={answer}
        onInput={({ currentTarget }) => setAnswer(currentTarget.value)}
      />
      <div class="actions">
        <Button onClick={() => onAnswer(false)}>{say('site.practice.giveUp')}</Button>
        <button type="submit" class="button main" disabled={answer.trim() === ''}>
          {say('site.practice.check')}
        </button>
      </div>
    </form>
  );
}

function Answering(props: QuestionProps): VNode {
  const { mode, right, onAnswer, onNext } = props;
  const main = (label: string, onClick: () => void): VNode => (
    <Button class="button main" onClick={onClick}>
      {label}
    </Button>
  );
  if (right === null && mode !== 'recite') return mode === 'choose' ? <Choices {...props} /> : <Typed {...props} />;
  if (right === null) return <div class="actions">{main(say('site.practice.show'), () => onAnswer(true))}</div>;
  if (mode !== 'recite') return <div class="actions">{main(say('site.practice.next'), () => onNext(right))}</div>;
  return (
    <div class="actions">
      <Button onClick={() => onNext(false)}>{say('site.practice.notYet')}</Button>
      {main(say('site.practice.knewIt'), () => onNext(true))}
    </div>
  );
}

export function Question(props: QuestionProps): VNode {
  const { card, category, language, mode, right } = props;
  const answered = right !== null;
  return (
    <>
      <div class="panel flash">
        {mode !== 'recite' || answered ? (
          <VerseText verse={card} language={language} />
        ) : (
          <p class="hint">{say('site.practice.sayIt')}</p>
        )}
        {(mode === 'recite' || answered) && (
          <h2 lang={language} dir="auto">
            {card.reference}
          </h2>
        )}
        {answered && category && <Tag category={category} />}
      </div>
      <Dock>
        <Verdict good={answered && mode !== 'recite' ? right : undefined}>
          {answered && mode !== 'recite' && say('site.practice.verdict', { right, reference: card.reference })}
        </Verdict>
        <Answering key={card.id} {...props} />
      </Dock>
    </>
  );
}
