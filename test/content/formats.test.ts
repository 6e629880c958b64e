import { readdirSync, readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { loadDeck, loadDecks, printedCards } from '../../src/deck/load.js';
import { FILE_NAMES } from '../../src/kinds/index.js';
import { frozen, load, loadCards, PLAIN, shipped } from './decks.js';

const root = new URL('../../', import.meta.url);
const readText = (path: string) => readFileSync(new URL(path, root), 'utf8');
const schemaOf = (name: string) => JSON.parse(readText(`schemas/${name}.schema.json`));

describe('decks in format 1', () => {
  it('cover every kind that was released, and open without an error', () => {
    const { decks, diagnostics } = loadDecks(frozen(''));
    expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
    const released = ['verse-cards', 'bible-cards', 'logos-66', 'cut-your-heart'];
    expect(new Set(decks.map(({ deck }) => deck.kind))).toEqual(new Set(released));
  });

  it('verse-cards keeps the meaning of every field', () => {
    expect(load(frozen('verse-cards')).loaded).toMatchObject({
      site: 'https://example.org/cards',
      blurb: 'For the back of the box.',
      inks: { '#1d4f91': [100, 70, 0, 15] },
      deck: {
        id: 'verse-cards',
        title: 'Every Field',
        subtitle: 'Of a deck of verses',
        translation: 'kjv',
        language: 'en-GB',
        notice: 'From the Authorised Version.',
        back: 'category',
        categories: [
          { id: 'hope', name: 'Hope', colour: '#1d4f91', symbol: 'star' },
          { id: 'love', name: 'Love', colour: '#aa33cc', symbol: 'heart' },
        ],
        cards: [
          { id: 'Rom.15.13', category: 'hope', number: 3, reference: 'Romans 15:13', redLetter: false },
          { id: 'Ps.23.1-Ps.23.2', book: 'Ps' },
          { id: 'John.3.16', text: 'For God so loved the world', redLetter: true },
        ],
      },
    });
  });

  it('the games have the cards of their rules', () => {
    const copies = (id: string) =>
      printedCards(loadDeck(frozen(id)).loaded!).cards.reduce((sum, card) => sum + card.copies, 0);
    expect([copies('bible-cards'), copies('logos-66')]).toEqual([66, 90]);
    expect(load(frozen('bible-cards')).deck.cards[0]).toMatchObject({ id: 'promise-1', book: 'Obad' });
    const logos = load(frozen('logos-66')).deck;
    expect(logos.books[0]).toEqual({
      id: 'Matt',
      name: 'Matthew',
      abbreviation: 'Matt',
      category: 'gospels',
      chapters: 28,
    });
    expect(logos.objectives.B.map(({ id }: any) => id)).toEqual(['B1', 'B2', 'B3', 'B4', 'B5']);
    const { swords, gold, tieBreakers } = load(frozen('cut-your-heart')).deck;
    expect(swords[0]).toMatchObject({ id: 'Exod.20.3', answers: [{ heart: 'idolatry' }] });
    expect([gold.length, ...tieBreakers.map(({ copies }: any) => copies)]).toEqual([6, 1, 5]);
  });
});

it('refuses a newer format, and says nothing else of it', () => {
  const { found, said, loaded } = loadCards('nonsense', 'format: 2\nkind: dice\nsides: 6\n');
  expect([found, loaded]).toEqual([['deck.yaml:1:9 future-format'], undefined]);
  expect(said).toMatch(/format 2.*Update versedeck/);
  expect(loadCards('[]', `${PLAIN}format: 0\n`).codes).toEqual(['bad-value']);
});

it('the shipped decks have no problem at all', () => {
  const { decks, diagnostics } = loadDecks(shipped());
  expect([decks.length, diagnostics]).toEqual([4, []]);
});

describe.each(FILE_NAMES)('the schema of %s.yaml', (name) => {
  const keysIn = (node: any): [string, any][] => {
    const own = Object.entries<any>(node.properties ?? {});
    const children = [...own.map(([, child]) => child), node.items, ...Object.values(node.definitions ?? {})];
    return [...own, ...children.filter(Boolean).flatMap(keysIn)];
  };

  it('describes every key, as the manual does', () => {
    const schema = schemaOf(name);
    const manual = readText('docs/content-format.md');
    for (const [key, { description, $ref }] of keysIn(schema)) {
      expect(description ?? schema.definitions[$ref.split('/').at(-1)].description, key).toMatch(/\w/);
      expect(manual).toContain(`\`${key}\``);
    }
  });

  it('is named in the shipped files, which a plain validator accepts', () => {
    const validate = new Ajv({ strict: false }).compile(schemaOf(name));
    const decks = readdirSync(shipped()).filter((id) => readdirSync(shipped(id)).includes(`${name}.yaml`));
    expect(decks).not.toEqual([]);
    for (const text of decks.map((id) => readText(`content/${id}/${name}.yaml`))) {
      expect(text).toContain(`# yaml-language-server: $schema=../../schemas/${name}.schema.json`);
      expect(validate(parse(text))).toBe(true);
    }
  });
});
