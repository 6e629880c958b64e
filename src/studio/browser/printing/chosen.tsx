import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { withCommas } from '../../../rules/wording.js';
import { type CardView, QUICK_REFERENCE } from '../../protocol.js';
import { useStudio } from '../context.js';
import { Button, SearchInput, Tick } from '../controls.js';
import { bestFor, findable } from '../finding.js';
import { COPIES } from './choices.js';

const MOST_LISTED = 100;

type Counts = Readonly<Record<string, number>>;

/** Which cards, and how many of each. A card starts with as many as the deck has. */
export function CardChooser({ chosen, onChange }: { chosen: Counts; onChange(chosen: Counts): void }): VNode {
  const { cards } = useStudio().view;
  const [typed, setTyped] = useState('');
  const found = useMemo(() => {
    const own = cards.filter(({ group }) => group !== QUICK_REFERENCE);
    return bestFor(own, typed, (card) => findable([card.label, card.reference ?? ''], ''));
  }, [cards, typed]);
  const countOf = ({ id }: CardView): number => (Object.hasOwn(chosen, id) && chosen[id]) || 0;
  const set = ({ id }: CardView, count: number): void => {
    const { [id]: _, ...others } = chosen;
    onChange(count > 0 ? { ...others, [id]: Math.min(count, COPIES.max) } : others);
  };
  const addFound = (): void =>
    onChange({ ...Object.fromEntries(found.map(({ id, copies }) => [id, copies])), ...chosen });
  const total = Object.keys(chosen).length;
  return (
    <div class="chooser">
      <SearchInput label="Find a card to print" value={typed} onChange={setTyped} />
      <ul aria-label="Cards to choose from">
        {found.slice(0, MOST_LISTED).map((card) => {
          const [name, count] = [nameOf(card), countOf(card)];
          return (
            <li key={card.id}>
              <Tick label={name} value={count > 0} onChange={(isOn) => set(card, isOn ? card.copies : 0)} />
              {count > 0 && (
                <span class="stepper">
                  <Button variant="bare" icon="less" label={`Fewer of ${name}`} onClick={() => set(card, count - 1)} />
                  <output aria-label={`Copies of ${name}`}>{count}</output>
                  <Button variant="bare" icon="add" label={`More of ${name}`} onClick={() => set(card, count + 1)} />
                </span>
              )}
            </li>
          );
        })}
        {found.length === 0 && <li>No card has those words.</li>}
        {found.length > MOST_LISTED && <li>Type to find the other {withCommas(found.length - MOST_LISTED)}.</li>}
      </ul>
      <div class="label-row">
        <small>{withCommas(total)} chosen</small>
        <span>
          <Button variant="quiet" label={typed.trim() ? 'All found' : 'Every one'} onClick={addFound} />
          <Button variant="quiet" label="None" disabled={total === 0} onClick={() => onChange({})} />
        </span>
      </div>
    </div>
  );
}

function nameOf({ label, reference }: CardView): string {
  return reference && !label.includes(reference) ? `${label} · ${reference}` : label;
}
