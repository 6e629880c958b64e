// Logos 66: whether a hand can lay an objective down, and if not, what it lacks.

import type { VNode } from 'preact';
import * as v from 'valibot';
import type { Logos66Card, Logos66Deck } from '../../../../rules/decks.js';
import { at, unique } from '../../../../rules/lists.js';
import { type Book, bookOf, cardOf, countCards, isWild } from '../../../../rules/logos-66/cards.js';
import { nearestLaydown, type PartialCombination } from '../../../../rules/logos-66/laydown.js';
import { describeNeed } from '../../../../rules/logos-66/needs.js';
import { LOGOS_66 } from '../../../../rules/numbers.js';
import { Button, Dock, Icon, Select, Switch, Verdict } from '../../../../site/browser/controls.js';
import { listOf, mount, say, sayList, useSaved, where } from '../../../../site/browser/tool.js';
import { toneClass } from '../../../../site/shared.js';

interface KeyFace {
  readonly name: string;
  readonly short: string;
  readonly tone: string;
}

type Faces = ReadonlyMap<Logos66Card, KeyFace>;

/** A hand, and the card just drawn. */
const MOST_CARDS = LOGOS_66.handSize + 1;
const MOST_NAMED = 5;
const LETTERS_ON_A_KEY = 5;

/** A special card has no abbreviation of its own: `Wild Card` gives `Wild`, and `Comodín` gives `Com.` */
function shortOf(name: string): string {
  const [first = name] = name.split(' ');
  const letters = Array.from(first);
  return letters.length > LETTERS_ON_A_KEY ? `${letters.slice(0, 3).join('')}.` : first;
}

/** The cards that can be laid down, in the order of the keys. */
function facesOf({ books, categories, specials }: Logos66Deck): Faces {
  const tones = new Map(categories.map(({ id, colour }) => [id, toneClass(colour)]));
  const faces = new Map<Logos66Card, KeyFace>();
  for (const { id, name, abbreviation, category } of books) {
    faces.set(id, { name, short: abbreviation, tone: tones.get(category) ?? '' });
  }
  for (const { id, name, colour } of specials)
    if (id === 'wild') faces.set(id, { name, short: shortOf(name), tone: toneClass(colour) });
  return faces;
}

/** So many cards, each of any of the `wanted` books: by name or, when they are many, by category or abbreviation. */
function describeGap(deck: Logos66Deck, wanted: readonly Book[], count: number): string {
  const books = deck.books.filter(({ id }) => wanted.includes(id));
  const category = deck.categories.find(({ id }) =>
    deck.books.every((book) => wanted.includes(book.id) === (book.category === id)),
  );
  const many = books.length > MOST_NAMED;
  if (many && category) return say('site.lay-down.fromCategory', { count, category: category.name });
  const names = sayList(
    books.map((book) => (many ? book.abbreviation : book.name)),
    'or',
  );
  return say('site.lay-down.ofBooks', { count, books: names });
}

function lacking(deck: Logos66Deck, wanted: readonly (readonly Book[])[]): string {
  const keys = wanted.map(String);
  const gaps = unique(keys).map((key) =>
    describeGap(deck, at(wanted, keys.indexOf(key)), keys.filter((other) => other === key).length),
  );
  return say('site.lay-down.missing', { cards: gaps.join('; ') });
}

interface CombinationProps extends PartialCombination {
  readonly deck: Logos66Deck;
  readonly title: string;
  readonly faces: Faces;
}

function Combination({ deck, title, cards, wanted, faces }: CombinationProps): VNode {
  const places = [...faces.keys()];
  const played = cards.map((card) => {
    const [face, book] = [faces.get(cardOf(card)), faces.get(bookOf(card))];
    const tile = (
      <li class={`tile book ${face?.tone}`}>
        {isWild(card) && <small>{say('site.lay-down.wildAs', { short: face?.short ?? '' })} </small>}
        {book?.short}
      </li>
    );
    return { place: places.indexOf(bookOf(card)), tile };
  });
  const gaps = wanted.map(([only, ...others]) => {
    // With no card to build on, the books of a run or a set are only the first of many that would do.
    const known = only && others.length === 0 && cards.length > 0;
    const tile = <li class="tile book gap">{known ? faces.get(only)?.short : '?'}</li>;
    return { place: known ? places.indexOf(only) : places.length, tile };
  });
  return (
    <section class="combination">
      <h2>
        {title} {wanted.length === 0 && <Icon name="yes" />}
      </h2>
      <ul class="hand">{[...played, ...gaps].sort((a, b) => a.place - b.place).map(({ tile }) => tile)}</ul>
      {wanted.length > 0 && cards.length > 0 && <p class="hint">{lacking(deck, wanted)}</p>}
    </section>
  );
}

interface HoldingProps {
  readonly hand: readonly Logos66Card[];
  readonly faces: Faces;
  readonly onChange: (hand: readonly Logos66Card[]) => void;
}

function Holding({ hand, faces, onChange }: HoldingProps): VNode {
  return (
    <section class="holding">
      <h2 class="label">{say('site.lay-down.holding', { count: hand.length, full: hand.length === MOST_CARDS })}</h2>
      <div class="hand">
        {hand.map((card, index) => (
          <Button
            class={`tile book ${faces.get(card)?.tone}`}
            label={say('site.lay-down.remove', {
              short: faces.get(card)?.short ?? card,
              name: faces.get(card)?.name ?? card,
            })}
            onClick={() => onChange(hand.toSpliced(index, 1))}
          >
            {faces.get(card)?.short}
          </Button>
        ))}
      </div>
    </section>
  );
}

function LayDown({ deck }: { deck: Logos66Deck }): VNode {
  const [faces, copies] = [facesOf(deck), countCards(deck.cards)];
  const objectives = Object.values(deck.objectives).flat();
  const inDeck = (hand: readonly Logos66Card[]): boolean =>
    [...countCards(hand)].every(([card, count]) => count <= (copies.get(card) ?? 0));
  const shape = v.object({
    chosen: v.picklist(objectives.map(({ id }) => id)),
    hand: where(listOf(v.picklist([...faces.keys()]), 0, MOST_CARDS), inDeck),
    persecution: v.boolean(),
  });
  const fresh = { chosen: at(objectives, 0).id, hand: [], persecution: false };
  const [{ chosen, hand, persecution }, change] = useSaved('lay-down', shape, fresh);
  const objective = objectives.find(({ id }) => id === chosen) ?? at(objectives, 0);
  const nearest = nearestLaydown(deck, objective.needs, hand, { wildsAllowed: !persecution });
  const held = countCards(hand);
  const barred = persecution && held.has('wild');
  const verdict =
    nearest?.missing === 0
      ? say('site.lay-down.yes')
      : say('site.lay-down.notYet', { count: nearest?.missing ?? 0, barred });

  return (
    <>
      <Select
        label={say('site.lay-down.objective')}
        value={chosen}
        options={objectives.map(({ id, title }) => [id, `${id} · ${title}`])}
        onChange={(chosen) => change({ chosen })}
      />
      <div class="panel stack">
        {nearest?.combinations.map((combination, index) => {
          const need = at(objective.needs, index);
          return <Combination {...combination} deck={deck} title={describeNeed(deck, need, say)} faces={faces} />;
        })}
      </div>
      <Switch
        label={say('site.lay-down.persecution')}
        note={say('site.lay-down.persecutionNote')}
        on={persecution}
        onChange={(persecution) => change({ persecution })}
      />
      {hand.length > 0 && <Holding hand={hand} faces={faces} onChange={(hand) => change({ hand })} />}
      <Dock>
        <div class="split">
          <Verdict good={hand.length > 0 ? nearest?.missing === 0 : undefined}>
            {hand.length > 0 ? verdict : say('site.lay-down.prompt')}
          </Verdict>
          <Button
            label={say('site.tool.undo')}
            disabled={hand.length === 0}
            onClick={() => change({ hand: hand.slice(0, -1) })}
          >
            <Icon name="undo" />
          </Button>
          <Button disabled={hand.length === 0} onClick={() => change({ hand: [] })}>
            {say('site.tool.clear')}
          </Button>
        </div>
        <div class="keys books">
          {[...faces].map(([card, { name, short, tone }]) => (
            <Button
              repeats
              class={`key ${tone}${held.has(card) ? ' held' : ''}`}
              label={`${short}${held.has(card) ? ` ×${held.get(card)}` : ''} (${name})`}
              disabled={hand.length === MOST_CARDS || !inDeck([...hand, card])}
              onClick={() => change({ hand: [...hand, card] })}
            >
              {short} {held.has(card) && <small>×{held.get(card)}</small>}
            </Button>
          ))}
        </div>
      </Dock>
    </>
  );
}

mount((deck: Logos66Deck) => <LayDown deck={deck} />);
