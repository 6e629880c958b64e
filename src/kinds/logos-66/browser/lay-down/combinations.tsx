import type { VNode } from 'preact';
import { at } from '../../../../rules/lists.js';
import { bookOf, isWild } from '../../../../rules/logos-66/cards.js';
import type { NearestLaydown, PartialCombination } from '../../../../rules/logos-66/laydown.js';
import { describeNeed } from '../../../../rules/logos-66/needs.js';
import { Icon } from '../../../../site/browser/controls.js';
import { say } from '../../../../site/browser/tool.js';
import type { KeyFaces } from './keys.js';
import { type Attempt, type Lack, lackOf, otherHelp } from './lacking.js';

interface CombinationProps extends PartialCombination {
  readonly title: string;
  readonly lack: Lack | undefined;
  readonly faces: KeyFaces;
}

function Combination({ title, cards, wanted, lack, faces }: CombinationProps): VNode {
  const places = [...faces.keys()];
  const played = cards.map((card) => {
    const [face, book] = [faces.get(isWild(card) ? 'wild' : card), faces.get(bookOf(card))];
    const tile = (
      <li class={`tile book ${face?.tone}`}>
        {isWild(card) && <small>{say('site.lay-down.wildAs', { short: face?.short ?? '' })} </small>}
        {book?.short}
      </li>
    );
    return { place: places.indexOf(bookOf(card)), tile };
  });
  const gaps = wanted.map(([book]) => {
    // A gap has a name only where there is no other way to fill it.
    const known =
      book && lack?.books.includes(book) && lack.books.length <= new Set(wanted.map(([first]) => first)).size;
    const tile = <li class="tile book gap">{known ? faces.get(book)?.short : '?'}</li>;
    return { place: known ? places.indexOf(book) : places.length, tile };
  });
  return (
    <section class={wanted.length > 0 ? 'combination short' : 'combination'}>
      <h2>
        {title} {wanted.length === 0 && <Icon name="yes" />}
      </h2>
      <ul class="hand">{[...played, ...gaps].sort((a, b) => a.place - b.place).map(({ tile }) => tile)}</ul>
      {lack && <p class="hint">{lack.words}</p>}
    </section>
  );
}

interface CombinationsProps {
  readonly attempt: Attempt;
  readonly nearest: NearestLaydown;
  readonly faces: KeyFaces;
}

export function Combinations({ attempt, nearest, faces }: CombinationsProps): VNode {
  const { deck, needs } = attempt;
  const { combinations, missing } = nearest;
  const lacks = combinations.map((combination, index) => lackOf(attempt, at(needs, index), combination));
  const told = lacks.filter((lack) => lack !== undefined);
  // While a combination has nothing to build on, nearly any book would help.
  const isNear = missing === 1 || combinations.every(({ wanted }, index) => wanted.length === 0 || lacks[index]);
  const otherwise = missing > 0 && isNear && otherHelp(attempt, nearest, told);
  return (
    <div class="panel stack combinations">
      {combinations.map((combination, index) => {
        const title = describeNeed(deck, at(needs, index), say);
        return <Combination {...combination} title={title} lack={lacks[index]} faces={faces} />;
      })}
      {otherwise && <p class="hint otherwise">{otherwise}</p>}
    </div>
  );
}

/** Brings as much of what is lacking out from under the keypad as fits, and always the first that is short. */
export function showWhatIsShort(): void {
  const short = [...document.querySelectorAll('.combination.short, .otherwise')];
  const parts = short.length > 0 ? short : [...document.querySelectorAll('.combination')];
  for (const part of parts.reverse()) part.scrollIntoView({ block: 'nearest' });
}
