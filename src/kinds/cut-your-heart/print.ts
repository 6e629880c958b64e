import type { Say } from '../../core/messages.js';
import type { DataPath } from '../../core/problem.js';
import {
  deckFields,
  extend,
  type Fields,
  fieldsOf,
  type PrintedCard,
  type PrintedDeck,
  splitEvenly,
} from '../../deck/template-fields.js';
import type { CutYourHeartDeck, Verse } from '../../rules/decks.js';
import { CUT_YOUR_HEART } from '../../rules/numbers.js';
import { fromOsis } from '../../rules/references.js';
import { placeInBible } from '../../scripture/passages.js';
import { ANSWER, GOLD, HEARTS, SWORDS, TIE_BREAKER } from './fields.js';

/** As many as a Counsel Guide Card holds at a readable size. */
const ANSWERS_A_GUIDE_CARD = 9;

/** In Bible order, so that The Counsel finds a sword quickly and the order of the file changes no card. */
function answersByHeart({ hearts, swords }: CutYourHeartDeck): Map<string, Fields[]> {
  const answers = new Map<string, Fields[]>(hearts.map(({ id }) => [id, []]));
  const inOrder = [...swords.entries()].sort(
    ([, a], [, b]) => placeInBible(fromOsis(a.osis)) - placeInBible(fromOsis(b.osis)),
  );
  for (const [index, sword] of inOrder) {
    for (const [at, answer] of sword.answers.entries()) {
      const fields = fieldsOf(ANSWER, answer, ['swords', index, 'answers', at]);
      answers.get(answer.heart)?.push(extend(fields, { reference: sword.reference }));
    }
  }
  return answers;
}

function card(id: string, label: string, kind: string, fields: Fields): PrintedCard {
  return { id, label, copies: 1, front: kind, back: `${kind}-back`, fields };
}

/** Each heart starts its own, so that an edit disturbs few. */
function guideCards(deck: CutYourHeartDeck, say: Say): PrintedCard[] {
  const byHeart = answersByHeart(deck);
  return deck.hearts.flatMap(({ id, name }, index) => {
    const parts = splitEvenly(byHeart.get(id) ?? [], ANSWERS_A_GUIDE_CARD);
    return parts.map((answers, at) => {
      const values = { name, answers, part: String(at + 1), parts: String(parts.length), continued: parts.length > 1 };
      const fields = { values, path: ['hearts', index] };
      return card(`guide-${id}-${at + 1}`, say('labels.guide', { heart: name, part: at + 1 }), 'guide', fields);
    });
  });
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
