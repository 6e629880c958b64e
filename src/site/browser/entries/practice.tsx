// Practice with a deck's verses, alone.

import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import type { VerseCard } from '../../../rules/decks.js';
import { seeded, shuffled } from '../../../rules/random.js';
import type { PracticeData } from '../../shared.js';
import { Button, Choice, Dock, Select, Winner } from '../controls.js';
import { MODES, type Mode, Question } from '../question.js';
import { listOf, mount, say, text, useNewScreen, useSaved, where, whole } from '../tool.js';

interface RunProps extends Pick<PracticeData, 'language' | 'bookNames' | 'categories'> {
  /** The set's place in the deck. */
  readonly set: number;
  readonly cards: readonly VerseCard[];
  readonly mode: Mode;
}

const SEEDS = 2 ** 31;

const saved = where(
  v.object({
    only: text(),
    order: listOf(text(), 1),
    seed: whole(0, SEEDS),
    results: listOf(v.boolean()),
    /** Of the card in view, once it has been answered. */
    right: v.nullable(v.boolean()),
  }),
  ({ results, order }) => results.length <= order.length,
);
type RunState = v.InferOutput<typeof saved>;

function deal(ids: readonly string[], seed = Math.floor(Math.random() * SEEDS)): Omit<RunState, 'only'> {
  return { order: shuffled(ids, seeded(seed)), seed, results: [], right: null };
}

/** Verses may have left the set since the run began. That costs nothing of what was done with the others. */
function withoutLostCards(progress: RunState, ids: readonly string[]): RunState {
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

/** One run through a set of verses in a shuffled order, and then through those that were missed. */
function Run({ set, cards, mode, language, bookNames, categories }: RunProps): VNode {
  const present = categories.filter(({ id }) => cards.some(({ category }) => category === id));
  const idsOf = (wanted: string): string[] =>
    cards.filter(({ category }) => wanted === '' || category === wanted).map(({ id }) => id);
  const [stored, store] = useSaved(`practice ${set} ${mode}`, saved, { only: '', ...deal(idsOf('')) });
  const progress = withoutLostCards(stored, idsOf(''));
  const { order, seed, results, right } = progress;
  const only = present.some(({ id }) => id === progress.only) ? progress.only : '';
  const change = (changes: Partial<RunState>): void => store({ ...progress, ...changes });
  const card = cards.find(({ id }) => id === order[results.length]);
  const missed = order.filter((_, index) => results[index] === false);
  const known = results.length - missed.length + (right && mode !== 'recite' ? 1 : 0);
  useNewScreen(`${results.length} ${right}`);

  return (
    <>
      <div class="split">
        {present.length > 1 && (
          <Select
            label={say('site.practice.category')}
            value={only}
            options={[['', say('site.practice.allCategories')], ...present.map(({ id, name }) => [id, name] as const)]}
            onChange={(only) => change({ only, ...deal(idsOf(only)) })}
          />
        )}
        <label class="progress">
          {say('site.practice.progress', {
            place: card ? results.length + 1 : order.length,
            count: order.length,
            known,
          })}
          <progress value={results.length} max={order.length} />
        </label>
      </div>
      {card ? (
        <Question
          {...{ card, cards, language, bookNames, mode, right }}
          category={categories.find(({ id }) => id === card.category)}
          seed={seed + results.length + 1}
          onAnswer={(right) => change({ right })}
          onNext={(result) => change({ results: [...results, result], right: null })}
        />
      ) : (
        <>
          <Winner title={say('site.practice.score', { known, count: order.length })}>
            {say('site.practice.missed', { count: missed.length })}
          </Winner>
          <Dock>
            <div class="actions">
              <Button onClick={() => change(deal(idsOf(only)))}>{say('site.practice.again')}</Button>
              {missed.length > 0 && (
                <Button class="button main" onClick={() => change(deal(missed))}>
                  {say('site.practice.retry')}
                </Button>
              )}
            </div>
          </Dock>
        </>
      )}
      {card && results.length > 0 && (
        <Button class="button plain" onClick={() => change(deal(idsOf(only)))}>
          {say('site.practice.again')}
        </Button>
      )}
    </>
  );
}

/** Undefined while they load, and null when they cannot. */
function useCards({ sets, firstSet }: PracticeData, set: number): readonly VerseCard[] | null | undefined {
  const [loaded, setLoaded] = useState<Readonly<Record<number, readonly VerseCard[] | null>>>({ 0: firstSet });
  useEffect(() => {
    const address = sets[set]?.address;
    if (!address || loaded[set]) return;
    fetch(address)
      .then((response) => (response.ok ? response.json() : null))
      .catch(() => null)
      .then((cards) => setLoaded((earlier) => ({ ...earlier, [set]: cards })));
  }, [set]);
  return loaded[set];
}

function Practice(data: PracticeData): VNode {
  const { sets, language, bookNames, categories } = data;
  const shape = v.object({ mode: v.picklist(MODES), set: whole(0, sets.length - 1) });
  const [{ mode, set }, change] = useSaved<v.InferOutput<typeof shape>>('practice', shape, { mode: 'choose', set: 0 });
  const cards = useCards(data, set);
  return (
    <>
      <Choice
        legend={say('site.practice.mode')}
        hideLegend
        value={mode}
        options={MODES.map((each) => [each, say(`site.practice.modes.${each}`)])}
        onChange={(mode) => change({ mode })}
      />
      {sets.length > 1 && (
        <Select
          label={say('site.practice.set')}
          value={String(set)}
          options={sets.map(({ label }, index) => [String(index), label])}
          onChange={(chosen) => change({ set: Number(chosen) })}
        />
      )}
      {cards ? (
        <Run key={`${set} ${mode}`} {...{ set, cards, mode, language, bookNames, categories }} />
      ) : (
        <p class="panel notice" role="status">
          {cards === null ? say('site.practice.notLoaded') : say('site.practice.loading')}
        </p>
      )}
    </>
  );
}

mount((data: PracticeData) => <Practice {...data} />);
