import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { MM } from '../../src/layout/sizes.js';
import { copyDeck, scratch, verseDeck } from '../support/scratch.js';
import { sampled, sweep } from '../support/sweeps.js';
import { layOut, layOutShipped, lettersOf, pixelsOf, runsOf, SHIPPED, squeeze } from './support.js';

const SIZES = ['poker', 'bridge', 'large'];
const isRed = ({ fill: { rgb } }) => rgb[0] > 180 && rgb[1] < 40 && rgb[2] < 40;
const memoryDeck = (references, lines = '') => join(scratch(verseDeck(references, 'deck', lines)), 'deck');

describe.each(SHIPPED)('%s', (id) => {
  const formats = SIZES.flatMap((size) => ['full', 'saving'].map((ink) => ({ size, ink })));

  it.each(sampled(formats, ({ size, ink }) => size === 'poker' && ink === 'full'))(
    'fits on $size cards in $ink ink, with all text 4 mm inside and 7 pt or more',
    (format) => {
      const { cards, references, diagnostics } = layOutShipped(id, format);
      expect(diagnostics).toEqual([]);
      for (const face of new Set([...cards, ...references].flatMap(({ front, back }) => [front, back]))) {
        const runs = runsOf(face);
        const gaps = runs.flatMap(({ ends }) => ends.flatMap(([x, y]) => [x, y, face.width - x, face.height - y]));
        expect(Math.min(...gaps)).toBeGreaterThanOrEqual(4 * MM);
        expect(Math.min(...runs.map(({ size }) => size))).toBeGreaterThanOrEqual(7);
      }
    },
  );

  it('has a plain border, so that a cut 2 mm off spoils nothing', async () => {
    const { cards } = layOutShipped(id);
    const withEachBack = [...new Map(cards.map((each) => [each.backId, each])).values()];
    for (const card of sampled(withEachBack, (_, index) => index % 8 === 0)) {
      for (const face of [card.front, card.back]) {
        const { width, height, at } = await pixelsOf(face);
        const border = new Set();
        for (let x = 0; x < width; x++) {
          for (let y = 0; y < height; y++) {
            if (Math.min(x, y, width - 1 - x, height - 1 - y) < 3 * MM) border.add(at(x, y).join());
          }
        }
        expect([...border]).toEqual(['255,255,255']);
      }
    }
  });
});

it.each(SHIPPED.slice(0, 3))('the backs of %s look the same either way up', async (id) => {
  for (const back of new Set(layOutShipped(id).cards.map((card) => (card.cover ?? card).back))) {
    const { width, height, at } = await pixelsOf(back);
    let differing = 0;
    for (let x = 0; x < width; x++) {
      for (let y = 0; y < height; y++) {
        const turned = at(width - 1 - x, height - 1 - y);
        if (at(x, y).some((channel, index) => Math.abs(channel - turned[index]) > 40)) differing++;
      }
    }
    expect(differing).toBeLessThan(20);
  }
});

describe('what shows while the hand is fanned', () => {
  const inCorner = (frame) => runsOf(frame).filter(({ ends }) => ends.every(([x]) => x < frame.width / 4));

  it('is the number in Bible Cards', () => {
    const { deck, cards } = layOutShipped('bible-cards');
    expect(cards.map(({ front }) => inCorner(front)[0].text)).toEqual(deck.cards.map(({ number }) => `${number}`));
  });

  it('is the place, the book and its chapters in Logos 66', () => {
    const { front } = layOutShipped('logos-66').cards.find(({ id }) => id === 'John')!;
    expect(inCorner(front).map(({ text }) => text)).toEqual(['4', 'John', '21', 'ch.']);
  });
});

describe('verses', () => {
  it('colours the words of Christ, and no others', () => {
    const [{ front }] = layOut(memoryDeck(['John 14:6'])).cards;
    const runs = runsOf(front);
    expect(lettersOf(runs.filter((run) => !isRed(run)))).toBe(squeeze('Jesus saith unto him, John 14:6'));
    expect(lettersOf(runs.filter(isRed))).toMatch(/^Iamtheway,.*butbyme\.$/);
  });

  it.each(sweep(SIZES, ['bridge']))('fits Esther 8:9, the longest, on a %s card of both verse decks', (size) => {
    const folder = copyDeck('bible-cards', scratch());
    const file = join(folder, 'cards.yaml');
    const withoutExcerpt = /ref: Esther .*(\n.*\n.*)\n {2}text:(\n {4}.*)+/;
    writeFileSync(file, readFileSync(file, 'utf8').replace(withoutExcerpt, 'ref: Esther 8:9$1'));
    for (const { deck, cards, diagnostics } of [
      layOut(folder, { size }),
      layOut(memoryDeck(['Esther 8:9']), { size }),
    ]) {
      const index = deck.cards.findIndex(({ osis }) => osis === 'Esth.8.9');
      expect(diagnostics).toEqual([]);
      expect(lettersOf(runsOf(cards[index].front))).toContain(squeeze(deck.cards[index].text));
    }
  });

  it('points at the line of a passage that is too long', () => {
    const { diagnostics } = layOut(memoryDeck(['John 3:16', 'Genesis 1:1-9:29']));
    expect(diagnostics).toMatchObject([
      { code: 'text-too-long', line: 2, file: expect.stringMatching(/cards\.yaml$/) },
    ]);
  });

  it('points at the line of a character that the font lacks', () => {
    const folder = memoryDeck(['John 3:16'], 'subtitle: x\n');
    writeFileSync(join(folder, 'deck.yaml'), 'kind: verse-cards\n\ntitle: Love 愛\n');
    const { diagnostics } = layOut(folder);
    expect(diagnostics).toMatchObject([{ code: 'missing-glyph', line: 3, message: expect.stringContaining('U+611B') }]);
  });

  it('names a translation that is not bundled beside the reference', () => {
    const folder = memoryDeck([], 'translation: xyz\n');
    writeFileSync(join(folder, 'cards.yaml'), '- { ref: John 11:35, text: Words of our own. }\n');
    expect(runsOf(layOut(folder).cards[0].front).at(-1).text).toBe('John 11:35 (XYZ)');
  });
});

it('takes longer names for the categories and groups of Logos 66, on its quick-reference cards too', () => {
  const folder = copyDeck('logos-66', scratch());
  const file = join(folder, 'deck.yaml');
  const renamed = readFileSync(file, 'utf8').replace('name: Gospels', 'name: The Four Evangelists');
  writeFileSync(file, renamed.replace('name: Prison', 'name: Prison Epistles'));
  const { references, diagnostics } = layOut(folder);
  expect(diagnostics).toEqual([]);
  const texts = references.flatMap(({ front, back }) => [...runsOf(front), ...runsOf(back)]).map(({ text }) => text);
  expect(texts).toEqual(expect.arrayContaining(['The Four Evangelists', 'Prison Epistles']));
});

it('describes the hands by the name that Bible Cards gives its highest category', () => {
  const folder = copyDeck('bible-cards', scratch());
  const file = join(folder, 'deck.yaml');
  writeFileSync(file, readFileSync(file, 'utf8').replace('name: Promise', 'name: Assurance'));
  const letters = layOut(folder).references.map(({ front, back }) => lettersOf([...runsOf(front), ...runsOf(back)]));
  expect(letters.join()).toContain(squeeze('Five Assurance cards with consecutive numbers.'));
  expect(letters.join()).not.toContain(squeeze('Promise card'));
});
