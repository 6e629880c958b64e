import type { Say } from '../../core/messages.js';
import type { DataPath } from '../../core/problem.js';
import {
  deckFields,
  extend,
  type Fields,
  fieldsOf,
  type PrintedCard,
  type PrintedDeck,
} from '../../deck/template-fields.js';
import type { CutYourHeartDeck, Verse } from '../../rules/decks.js';
import { CUT_YOUR_HEART } from '../../rules/numbers.js';
import { GOLD, HEARTS, SWORDS, TIE_BREAKER } from './fields.js';
import { guideCards } from './guide.js';

function card(id: string, label: string, kind: string, fields: Fields): PrintedCard {
  return { id, label, copies: 1, front: kind, back: `${kind}-back`, fields };
}

export function printCutYourHeart(deck: CutYourHeartDeck, say: Say): PrintedDeck {
  const points = String(CUT_YOUR_HEART.pointsForGold);
  const swords = deck.swords.map((sword, index) =>
    card(sword.id, sword.reference, 'sword', fieldsOf(SWORDS.fields, sword, ['swords', index])),
  );
  const gold = deck.gold.map((verse, index) => {
    const fields = extend(fieldsOf(GOLD.fields, verse, ['gold', index]), { points });
    return card(verse.id, say('labels.gold', { reference: verse.reference }), 'gold', fields);
  });
  const tieBreakers = deck.tieBreakers.map((each, index) => ({
    ...card(each.id, each.name, each.id, fieldsOf(TIE_BREAKER, each, ['tieBreakers', index])),
    back: 'tie-breaker-back',
    copies: each.copies,
  }));
  const others = [...swords, ...gold, ...tieBreakers, ...guideCards(deck, say)];
  const taken = new Set(others.map(({ id }) => id));
  const hearts = deck.hearts.map((heart, index) => {
    const id = taken.has(heart.id) ? `heart.${heart.id}` : heart.id;
    return card(id, heart.name, 'heart', fieldsOf(HEARTS.fields, heart, ['hearts', index]));
  });
  return { fields: deckFields(deck), cards: [...hearts, ...others], references: [] };
}

export function printSample(_deck: CutYourHeartDeck, verse: Verse, path: DataPath): PrintedCard {
  return card(verse.osis, verse.reference, 'sword', fieldsOf(SWORDS.fields, verse, path));
}
