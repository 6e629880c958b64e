// One run through a set of verses in a shuffled order, and then through those that were missed.

import type { VNode } from 'preact';
import type { VerseCard } from '../../../rules/decks.js';
import { seeded, shuffled } from '../../../rules/random.js';
import { counted } from '../../../rules/wording.js';
import type { PracticeData } from '../../shared.js';
import { Button, Dock, Select, Winner } from '../controls.js';
import { fields, flag, listOf, orNull, type TypeOf, text, where, whole } from '../shapes.js';
import { useNewScreen, useSaved } from '../tool.js';
import { type Mode, Question } from './question.js';

interface RunProps extends Pick<PracticeData, 'language' | 'categories'> {
  /** The set's place in the deck. */
  readonly set: number;
  readonly cards: readonly VerseCard[];
  readonly mode: Mode;
}

const SEEDS = 2 ** 31;

const saved = where(
  fields({
    only: text(1000),
    order: listOf(text(1000), 1),
    seed: whole(0, SEEDS),
    results: listOf(flag),
    /** Of the card in view, once it has been answered. */
    right: orNull(flag),
  }),
  ({ results, order }) => results.length <= order.length,
);
type Progress = TypeOf<typeof saved>;

function deal(ids: readonly string[], seed = Math.floor(Math.random() * SEEDS)): Omit<Progress, 'only'> {
  return { order: shuffled(ids, seeded(seed)), seed, results: [], right: null };
}

/** Verses may have left the set since the run began. That costs nothing of what was done with the others. */
function withoutLostCards(progress: Progress, ids: readonly string[]): Progress {
  const { order, seed, results, right } = progress;
  const kept = order.map((id) => ids.includes(id));
  if (!kept.includes(true)) return { only: '', ...deal(ids, seed) };
  return {
    ...progress,
    order: order.filter((_, place) => kept[place]),
    results: results.filter((_, place) => kept[place]),
    right: kept[results.length] ? right : null,
  };
}

export function Run({ set, cards, mode, language, categories }: RunProps): VNode {
  const present = categories.filter(({ id }) => cards.some(({ category }) => category === id));
  const idsOf = (wanted: string): string[] =>
    cards.filter(({ category }) => wanted === '' || category === wanted).map(({ id }) => id);
  const [stored, store] = useSaved(`practice ${set} ${mode}`, saved, { only: '', ...deal(idsOf('')) });
  const progress = withoutLostCards(stored, idsOf(''));
  const { order, seed, results, right } = progress;
  const only = present.some(({ id }) => id === progress.only) ? progress.only : '';
  const change = (changes: Partial<Progress>): void => store({ ...progress, ...changes });
  const card = cards.find(({ id }) => id === order[results.length]);
  const missed = order.filter((_, index) => results[index] === false);
  const known = results.length - missed.length + (right && mode !== 'recite' ? 1 : 0);
  useNewScreen(`${results.length} ${right}`);

  return (
    <>
      <div class="split">
        {present.length > 1 && (
          <Select
            label="Category"
            value={only}
            options={[['', 'All categories'], ...present.map(({ id, name }) => [id, name] as const)]}
            onChange={(only) => change({ only, ...deal(idsOf(only)) })}
          />
        )}
        <label class="progress">
          {card ? results.length + 1 : order.length} of {order.length} · {known} right
          <progress value={results.length} max={order.length} />
        </label>
      </div>
      {card ? (
        <Question
          {...{ card, cards, language, mode, right }}
          category={categories.find(({ id }) => id === card.category)}
          seed={seed + results.length + 1}
          onAnswer={(right) => change({ right })}
          onNext={(result) => change({ results: [...results, result], right: null })}
        />
      ) : (
        <>
          <Winner title={`${known} of ${order.length}`}>
            {missed.length > 0 ? `${counted(missed.length, 'verse')} still to learn.` : 'Every one right.'}
          </Winner>
          <Dock>
            <div class="actions">
              <Button onClick={() => change(deal(idsOf(only)))}>Start again</Button>
              {missed.length > 0 && (
                <Button class="button main" onClick={() => change(deal(missed))}>
                  Try the missed ones
                </Button>
              )}
            </div>
          </Dock>
        </>
      )}
      {card && results.length > 0 && (
        <Button class="button plain" onClick={() => change(deal(idsOf(only)))}>
          Start again
        </Button>
      )}
    </>
  );
}
