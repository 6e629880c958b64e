import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { BOOK_IDS, bookName } from '../../../rules/books.js';
import { counted } from '../../../rules/wording.js';
import type { Hit, SearchReply } from '../../protocol.js';
import { useStudio } from '../context.js';
import { Button, SearchInput, SelectInput, Tick } from '../controls.js';
import { useReply } from '../hooks.js';
import { addressOf } from '../live.js';
import { ProblemList } from '../problems.js';

const PAGE = 20;
const PARTS = [
  { value: '', label: 'The whole Bible' },
  { value: 'old', label: 'Old Testament' },
  { value: 'new', label: 'New Testament' },
  ...BOOK_IDS.map((id) => ({ value: id, label: bookName(id) })),
];

/** It stays alive while a verse is being added, so that the next can come from the same search. */
export function BibleSearch({ hidden, onPick }: { hidden: boolean; onPick(hit: Hit): void }): VNode {
  const { live, view } = useStudio();
  const [search, setSearch] = useState({ q: '', in: '', red: false, fits: false, limit: PAGE });
  const change = (changes: Partial<typeof search>): void => setSearch({ ...search, limit: PAGE, ...changes });
  const query = Object.entries(search).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  const address = /[\p{L}\p{N}]/u.test(search.q) ? addressOf(live.id, 'search', Object.fromEntries(query)) : undefined;
  const { reply, isCurrent } = useReply<SearchReply>(address);
  const { hits = [], total = 0, problems = [] } = reply ?? {};
  const held = new Set(view.cards.map(({ osis }) => osis));

  const onKeyDown = ({ key, target, currentTarget }: KeyboardEvent): void => {
    const panel = currentTarget as Element;
    const stops = [...panel.querySelectorAll<HTMLElement>('[type=search], .hit')];
    const at = stops.indexOf(target as HTMLElement);
    if (at >= 0 && (key === 'ArrowDown' || key === 'ArrowUp')) stops[at + (key === 'ArrowUp' ? -1 : 1)]?.focus();
    if (at === 0 && key === 'Enter' && isCurrent && hits[0]) onPick(hits[0]);
  };

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only passes the focus between its own controls
    <div class="finder" hidden={hidden} onKeyDown={onKeyDown}>
      <div class="query">
        <SearchInput label="Words, or a reference" value={search.q} onChange={(q) => change({ q })} />
        <div class="filters">
          <SelectInput label="Search in" options={PARTS} value={search.in} onChange={(part) => change({ in: part })} />
          <Tick label="Red letters" value={search.red} onChange={(red) => change({ red })} />
          <Tick label="Fits whole" value={search.fits} onChange={(fits) => change({ fits })} />
        </div>
      </div>
      <div class="body" aria-busy={!isCurrent}>
        {!address && (
          <p class="invitation">
            Type a reference, such as <b>John 3:16</b> or <b>Psalm 23</b>, or words that you remember, such as{' '}
            <b>still waters</b>. Put a phrase in double quotes.
          </p>
        )}
        <p class="count" role="status">
          {reply?.ok && (hits.length > 0 ? counted(total, 'verse') : 'No verse was found. Try fewer words.')}
        </p>
        <ProblemList problems={problems.map((problem) => ({ ...problem, severity: 'warning' }))} />
        <ul class="hits">
          {hits.map((hit) => (
            <li key={hit.osis}>
              <button type="button" class="hit" onClick={() => onPick(hit)}>
                <b>{hit.reference}</b>
                {held.has(hit.osis) && <span class="tag">In the deck</span>}
                {hit.parts && <span class="tag">On {hit.parts} cards</span>}
                {!hit.fits && !hit.parts && <span class="tag long">Needs an excerpt</span>}
                <Matched hit={hit} />
              </button>
            </li>
          ))}
        </ul>
        {hits.length >= search.limit && total > hits.length && (
          <Button label="Show more" onClick={() => change({ limit: search.limit + PAGE })} />
        )}
      </div>
    </div>
  );
}

/** The verse in its own colours, with the words that were sought marked. */
function Matched({ hit: { text, spans, matches = [] } }: { hit: Hit }): VNode {
  const ends = spans.map((_, index) => spans.slice(0, index + 1).reduce((sum, span) => sum + span.text.length, 0));
  const cuts = [...new Set([0, ...ends, ...matches.flatMap(({ start, end }) => [start, end])])].sort((a, b) => a - b);
  return (
    <span class="verse">
      {cuts.slice(0, -1).map((cut, index) => {
        const Tag = matches.some(({ start, end }) => cut >= start && cut < end) ? 'mark' : 'span';
        return (
          <Tag key={cut} class={spans[ends.findIndex((end) => end > cut)]?.red ? 'red-letter' : undefined}>
            {text.slice(cut, cuts[index + 1])}
          </Tag>
        );
      })}
    </span>
  );
}
