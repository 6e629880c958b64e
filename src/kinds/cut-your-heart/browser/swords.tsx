// Looking a sword up, and ruling on it.

import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { answerChecker, printedBook } from '../../../rules/answers.js';
import { BOOK_IDS, type BookNames, bookName } from '../../../rules/books.js';
import { counselGuide, swordPoints } from '../../../rules/cut-your-heart/index.js';
import type { Heart, Sword } from '../../../rules/decks.js';
import { unique } from '../../../rules/lists.js';
import { Button, Dock, Icon, Verdict, VerseText } from '../../../site/browser/controls.js';
import { nameOf, signed } from '../../../site/browser/players.js';
import { say, useNewScreen } from '../../../site/browser/tool.js';
import type { Props } from './entries/counsel.js';

function plain(text: string): string {
  return text
    .normalize('NFD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

/** Chapter and verse, from the end of a reference. */
function numbersOf(reference: string): string {
  return plain(reference.replace(/^.*(?<!\d)\p{L}/u, ''));
}

function inBibleOrder(swords: readonly Sword[]): Sword[] {
  const collator = new Intl.Collator('en', { numeric: true });
  return swords.toSorted(
    (a, b) => BOOK_IDS.indexOf(a.book) - BOOK_IDS.indexOf(b.book) || collator.compare(a.osis, b.osis),
  );
}

/** Finds swords by as much of a reference as has been typed, or failing that by words of the verse. */
function swordFinder(swords: readonly Sword[], bookNames?: BookNames): (typed: string) => Sword[] {
  const names = answerChecker(swords, bookNames);
  return (typed) => {
    const query = plain(typed);
    const tests: readonly ((sword: Sword) => boolean)[] = [
      (sword) =>
        names(sword, typed, true) ||
        (names(sword, typed, false) && numbersOf(sword.reference).startsWith(numbersOf(typed))),
      (sword) => ` ${plain(sword.reference)}`.includes(` ${query}`),
      (sword) => query.split(' ').every((word) => ` ${plain(sword.text)}`.includes(` ${word}`)),
    ];
    return tests.map((test) => swords.filter(test)).find((found) => found.length > 0) ?? [];
  };
}

const bookNameOf = (sword: Sword): string => printedBook(sword) ?? bookName(sword.book);

export function LookUp({ deck, change }: Props): VNode {
  const swords = useMemo(() => inBibleOrder(deck.swords), [deck]);
  const find = useMemo(() => swordFinder(swords, deck.bookNames), [swords, deck]);
  const [typed, setTyped] = useState('');
  const found = typed.trim() === '' ? undefined : find(typed);
  useNewScreen(found ? 'swords' : 'books');
  return (
    <section class="stack" aria-label={say('site.counsel.swords')}>
      <div class="split">
        <input
          type="search"
          aria-label={say('site.counsel.search')}
          placeholder={say('site.counsel.searchExample')}
          autocomplete="off"
          spellcheck={false}
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        {found && (
          <Button label={say('site.counsel.clearSearch')} onClick={() => setTyped('')}>
            <Icon name="no" />
          </Button>
        )}
      </div>
      <p role="status" class={found?.length === 0 ? 'hint' : 'unseen'}>
        {found && say('site.counsel.found', { count: found.length })}
      </p>
      {found === undefined && (
        <div class="keys names" lang={deck.language} dir="auto">
          {unique(swords.map(bookNameOf)).map((name) => (
            <Button onClick={() => setTyped(`${name} `)}>{name}</Button>
          ))}
        </div>
      )}
      {found !== undefined && found.length > 0 && (
        <ul class="panel menu found" lang={deck.language} dir="auto">
          {found.map((sword) => (
            <li key={sword.id}>
              <Button class="" onClick={() => change({ sword: sword.id })}>
                <span>
                  <b>{sword.reference}</b> {sword.text}
                </span>
              </Button>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

export function Ruling({ deck, state, change, heart, sword }: Props & { heart: Heart; sword: Sword }): VNode {
  const reason = counselGuide(deck)(sword.id, heart.id);
  const points = swordPoints(reason !== null, state.missPenalty);
  const award = (player: number): void =>
    change({ sword: null, awards: [...state.awards, { player, points, cause: sword.reference }] });
  return (
    <>
      <section class={`panel ruling ${reason === null ? 'no' : 'yes'}`}>
        <Verdict good={reason !== null}>
          {say('site.counsel.ruling', { answers: reason !== null, heart: heart.name })}
        </Verdict>
        <p>{reason ?? say('site.counsel.notListed')}</p>
        <h3 lang={deck.language} dir="auto">
          {sword.reference}
        </h3>
        <VerseText verse={sword} language={deck.language} />
      </section>
      <Dock>
        {points !== 0 && (
          <fieldset>
            <legend class="label">{say('site.counsel.whoPlayed', { points: signed(points) })}</legend>
            <div class="keys names">
              {state.names.map((_, player) => (
                <Button class="button main" onClick={() => award(player)}>
                  {nameOf(state.names, player)}
                </Button>
              ))}
            </div>
          </fieldset>
        )}
        <Button onClick={() => change({ sword: null })}>{say('site.counsel.anotherSword')}</Button>
      </Dock>
    </>
  );
}
