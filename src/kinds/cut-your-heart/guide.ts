// The Counsel Guide, which is made from the swords' answers.
import type { Say } from '../../core/messages.js';
import { extend, type Fields, fieldsOf, type PrintedCard, splitEvenly } from '../../deck/template-fields.js';
import type { CutYourHeartDeck, Sword } from '../../rules/decks.js';
import { at, range } from '../../rules/lists.js';
import { fromOsis } from '../../rules/references.js';
import { placeInBible } from '../../scripture/passages.js';
import { ANSWER } from './fields.js';

/** As many answers as a face holds at a readable size, should each take two lines. */
const ANSWERS_A_FACE = { 'one-sided': 9, 'two-sided': 13 } as const;

/** What the care card says, for the rulebook and the site. */
export function careNote(say: Say): { title: string; points: { heading: string; text: string }[] } {
  const points = ['pass', 'listen', 'help'].map((point) => ({
    heading: say(`cards.care.${point}Heading`),
    text: say(`cards.care.${point}`),
  }));
  return { title: say('cards.care.title'), points };
}

/** Each with its place in swords.yaml. */
export function inBibleOrder(swords: readonly Sword[]): [number, Sword][] {
  const placeOf = ({ osis }: Sword): number => placeInBible(fromOsis(osis));
  return [...swords.entries()].sort(([, a], [, b]) => placeOf(a) - placeOf(b));
}

/** In Bible order, so that The Counsel finds a sword quickly and the order of the file changes no card. */
function answersByHeart({ hearts, swords }: CutYourHeartDeck): Map<string, Fields[]> {
  const answers = new Map<string, Fields[]>(hearts.map(({ id }) => [id, []]));
  for (const [index, sword] of inBibleOrder(swords)) {
    for (const [place, answer] of sword.answers.entries()) {
      const fields = fieldsOf(ANSWER, answer, ['swords', index, 'answers', place]);
      answers.get(answer.heart)?.push(extend(fields, { reference: sword.reference }));
    }
  }
  return answers;
}

type GuideCard = Pick<PrintedCard, 'front' | 'back' | 'cover' | 'fields'>;

/** Each heart starts its own card, so that an edit disturbs few. */
export function guideCards(deck: CutYourHeartDeck, say: Say): PrintedCard[] {
  const byHeart = answersByHeart(deck);
  const isTwoSided = deck.guide === 'two-sided';
  const cards = deck.hearts.flatMap(({ id, name, symbol = '' }, index) => {
    const heart = { values: { name, symbol }, path: ['hearts', index] };
    return (isTwoSided ? twoSided : oneSided)(heart, byHeart.get(id) ?? []).map((card, place) => ({
      id: `guide-${id}-${place + 1}`,
      label: say('labels.guide', { heart: name, part: place + 1 }),
      copies: 1,
      ...card,
    }));
  });
  if (!isTwoSided) return cards;
  // Its back is the only one that gives nothing away, so it covers the rest.
  const care = { id: 'guide-care', label: say('cards.care.title'), front: 'care', back: 'guide-back' };
  return [{ ...care, copies: 1, fields: { values: {}, path: [] } }, ...cards];
}

function oneSided(heart: Fields, all: readonly Fields[]): GuideCard[] {
  return splitEvenly(all, ANSWERS_A_FACE['one-sided']).map((answers, index, { length }) => ({
    front: 'guide',
    back: 'guide-back',
    fields: extend(heart, { answers, part: String(index + 1), parts: String(length), continued: length > 1 }),
  }));
}

/** Each side says where the rest are, so that a sword which is overleaf is not ruled a miss. */
function twoSided(heart: Fields, all: readonly Fields[]): GuideCard[] {
  const count = Math.max(1, Math.ceil(all.length / (2 * ANSWERS_A_FACE['two-sided'])));
  const parts = 2 * count;
  const startOf = (side: number): number => Math.ceil((side * all.length) / parts);
  const referenceAt = (index: number): Fields['values'][string] => all[index]?.values.reference ?? '';
  const sides = range(parts).map((side) => {
    const [start, end] = [startOf(side), startOf(side + 1)];
    return extend(heart, {
      answers: all.slice(start, end),
      part: String(side + 1),
      parts: String(parts),
      previous: referenceAt(start - 1),
      next: referenceAt(end),
    });
  });
  return range(count).map((card) => ({
    front: 'guide-front',
    back: 'guide-reverse',
    cover: 'guide-back',
    fields: extend(heart, { frontSide: [at(sides, 2 * card)], reverseSide: [at(sides, 2 * card + 1)] }),
  }));
}
