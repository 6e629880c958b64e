import { deckFields, extend, splitEvenly, translationFields, verseFields } from '../../deck/printed-cards/common.js';
import type { Fields, PrintedCard, PrintedDeck } from '../../deck/printed-cards/types.js';
import type { CutYourHeartDeck } from '../../rules/decks.js';
import { CUT_YOUR_HEART } from '../../rules/numbers.js';
import { fromOsis, placeInBible } from '../../scripture/passages.js';

/** As many as a Counsel Guide Card holds at a readable size. */
const ANSWERS_A_GUIDE_CARD = 9;

/** In Bible order, so that The Counsel finds a sword quickly and the order of the file changes no card. */
function answersByHeart({ hearts, swords }: CutYourHeartDeck): Map<string, Fields[]> {
  const answers = new Map<string, Fields[]>(hearts.map(({ id }) => [id, []]));
  const inOrder = [...swords.entries()].sort(
    ([, a], [, b]) => placeInBible(fromOsis(a.osis)) - placeInBible(fromOsis(b.osis)),
  );
  for (const [index, sword] of inOrder) {
    sword.answers.forEach(({ heart, reason }, at) => {
      answers
        .get(heart)
        ?.push({ values: { reference: sword.reference, reason }, path: ['swords', index, 'answers', at] });
    });
  }
  return answers;
}

function card(id: string, label: string, kind: string, fields: Fields): PrintedCard {
  return { id, label, copies: 1, front: kind, back: `${kind}-back`, fields };
}

/** Each heart starts its own, so that an edit disturbs few. */
function guideCards(deck: CutYourHeartDeck): PrintedCard[] {
  const byHeart = answersByHeart(deck);
  return deck.hearts.flatMap(({ id, name }, index) => {
    const parts = splitEvenly(byHeart.get(id) ?? [], ANSWERS_A_GUIDE_CARD);
    return parts.map((answers, at) => {
      const values = { name, answers, part: String(at + 1), parts: String(parts.length), continued: parts.length > 1 };
      return card(`guide-${id}-${at + 1}`, `Counsel Guide: ${name} ${at + 1}`, 'guide', {
        values,
        path: ['hearts', index],
      });
    });
  });
}

export function printCutYourHeart(deck: CutYourHeartDeck): PrintedDeck {
  const points = String(CUT_YOUR_HEART.pointsForGold);
  const swords = deck.swords.map((sword, index) =>
    card(sword.id, sword.reference, 'sword', verseFields(sword, ['swords', index])),
  );
  const gold = deck.gold.map((verse, index) =>
    card(verse.id, `Gold: ${verse.reference}`, 'gold', extend(verseFields(verse, ['gold', index]), { points })),
  );
  const tieBreakers = deck.tieBreakers.map(({ id, name, text, copies }, index) => ({
    ...card(id, name, id, { values: { name, text }, path: ['tieBreakers', index] }),
    back: 'tie-breaker-back',
    copies,
  }));
  const others = [...swords, ...gold, ...tieBreakers, ...guideCards(deck)];
  const taken = new Set(others.map(({ id }) => id));
  const hearts = deck.hearts.map(({ id, name, description }, index) =>
    card(taken.has(id) ? `heart.${id}` : id, name, 'heart', { values: { name, description }, path: ['hearts', index] }),
  );
  return { fields: deckFields(deck, translationFields(deck)), cards: [...hearts, ...others], references: [] };
}
