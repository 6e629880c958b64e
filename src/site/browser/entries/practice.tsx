// Practice with a deck's verses, alone.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { VerseCard } from '../../../rules/decks.js';
import type { PracticeData } from '../../shared.js';
import { Choice, Select } from '../controls.js';
import { MODES, type Mode } from '../practice/question.js';
import { Run } from '../practice/run.js';
import { fields, oneOf, type TypeOf, whole } from '../shapes.js';
import { mount, useSaved } from '../tool.js';

const LABELS: Readonly<Record<Mode, string>> = { choose: 'Choose', book: 'Book', exact: 'Reference', recite: 'Recite' };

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
  const { sets, language, categories } = data;
  const shape = fields({ mode: oneOf(MODES), set: whole(0, sets.length - 1) });
  const [{ mode, set }, change] = useSaved<TypeOf<typeof shape>>('practice', shape, { mode: 'choose', set: 0 });
  const cards = useCards(data, set);
  return (
    <>
      <Choice
        legend="How to answer"
        hideLegend
        value={mode}
        options={MODES.map((each) => [each, LABELS[each]])}
        onChange={(mode) => change({ mode })}
      />
      {sets.length > 1 && (
        <Select
          label="Set of verses"
          value={String(set)}
          options={sets.map(({ label }, index) => [String(index), label])}
          onChange={(chosen) => change({ set: Number(chosen) })}
        />
      )}
      {cards ? (
        <Run key={`${set} ${mode}`} {...{ set, cards, mode, language, categories }} />
      ) : (
        <p class="panel notice" role="status">
          {cards === null ? 'These verses could not be loaded. Go online, and reload the page.' : 'Loading…'}
        </p>
      )}
    </>
  );
}

mount((data: PracticeData) => <Practice {...data} />);
