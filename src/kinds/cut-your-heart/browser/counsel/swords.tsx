// Looking a sword up, and ruling on it.

import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { answerChecker, answerReader, printedBook } from '../../../../rules/answers.js';
import { BOOK_IDS, type BookNames, bookName } from '../../../../rules/books.js';
import { counselGuide, swordPoints } from '../../../../rules/cut-your-heart/index.js';
import type { Sword } from '../../../../rules/decks.js';
import { unique } from '../../../../rules/lists.js';
import { Button, Icon, Verdict, VerseText } from '../../../../site/browser/controls.js';
import { nameOf, signed } from '../../../../site/browser/players.js';
import { say, useNewScreen } from '../../../../site/browser/tool.js';
import { awardsOn, describeAward, type HeartProps, isGold, type Props } from './state.js';
import { Who } from './tally.js';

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

/** Finds swords by as much of a reference as has been typed, by words of the verse, or else by a likely spelling. */
function swordFinder(swords: readonly Sword[], bookNames?: BookNames): (typed: string) => Sword[] {
  const names = answerChecker(swords, bookNames);
  const read = answerReader(swords, bookNames, () => '');
  const isAt = (sword: Sword, typed: string): boolean =>
    names(sword, typed, true) ||
    (names(sword, typed, false) && numbersOf(sword.reference).startsWith(numbersOf(typed)));
  return (typed) => {
    const reading = read(typed, false);
    const query = plain(typed);
    const tests: readonly ((sword: Sword) => boolean)[] = [
      (sword) => isAt(sword, typed),
      (sword) => ` ${plain(sword.reference)}`.includes(` ${query}`),
      (sword) => query.split(' ').every((word) => ` ${plain(sword.text)}`.includes(` ${word}`)),
      (sword) => !reading.ok && reading.suggestions.some((meant) => isAt(sword, meant)),
    ];
    return tests.map((test) => swords.filter(test)).find((found) => found.length > 0) ?? [];
  };
}

const LONGEST_SEARCH = 200;

const bookNameOf = (sword: Sword): string => printedBook(sword) ?? bookName(sword.book);

export function LookUp({ deck, state: { search }, act }: Props): VNode {
  const swords = useMemo(() => inBibleOrder(deck.swords), [deck]);
  const find = useMemo(() => swordFinder(swords, deck.bookNames), [swords, deck]);
  const found = search.trim() === '' ? undefined : find(search);
  const [label, clear] = [say('site.counsel.search'), say('site.counsel.clearSearch')];
  const lookedUp = (reference: string): string => say('site.counsel.lookedUp', { reference });
  useNewScreen(found ? 'swords' : 'books');
  return (
    <section class="stack" aria-label={say('site.counsel.swords')}>
      <div class="split">
        <input
          type="search"
          aria-label={label}
          placeholder={say('site.counsel.searchExample')}
          autocomplete="off"
          spellcheck={false}
          maxLength={LONGEST_SEARCH}
          value={search}
          onInput={({ currentTarget }) => act({ search: currentTarget.value }, label, { merge: true })}
        />
        {found && (
          <Button label={clear} onClick={() => act({ search: '' }, clear)}>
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
            <Button onClick={() => act({ search: `${name} ` }, lookedUp(name))}>{name}</Button>
          ))}
        </div>
      )}
      {found !== undefined && found.length > 0 && (
        <ul class="panel menu found" lang={deck.language} dir="auto">
          {found.map((sword) => (
            <li key={sword.id}>
              <Button class="" onClick={() => act({ search: '', sword: sword.id }, lookedUp(sword.reference))}>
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

type SwordProps = HeartProps & { readonly sword: Sword };

export function Ruling({ deck, heart, sword }: SwordProps): VNode {
  const reason = counselGuide(deck)(sword.id, heart.id);
  return (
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
  );
}

/** There is one of each sword, so it counts once on a heart. Naming another player moves its points to them. */
export function RulingActions({ deck, state, act, heart, sword }: SwordProps): VNode {
  const points = swordPoints(counselGuide(deck)(sword.id, heart.id) !== null, state.missPenalty);
  const scored = awardsOn(state, heart);
  const earlier = scored.find((award) => award.sword === sword.id);
  const isSettled = points > 0 && scored.some(isGold);
  const give = (player: number): void => {
    const award = { player, points, cause: sword.reference, heart: heart.id, sword: sword.id };
    const awards = [...state.awards.filter((other) => other !== earlier), award];
    act({ sword: null, awards }, describeAward(state, award));
  };
  const question = earlier
    ? say('site.counsel.alreadyCounted', { name: nameOf(state.names, earlier.player) })
    : say('site.counsel.whoPlayed', { points: signed(points) });
  const another = say('site.counsel.anotherSword');
  return (
    <>
      {isSettled && <p class="hint">{say('site.counsel.settledByGold')}</p>}
      {points !== 0 && !isSettled && (
        <Who question={question} names={state.names} chosen={earlier?.player} onPick={give} />
      )}
      <Button onClick={() => act({ sword: null }, another)}>{another}</Button>
    </>
  );
}
