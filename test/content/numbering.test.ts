import { describe, expect, it } from 'vitest';
import { folderWith, load, loadCards, PLAIN } from './decks.js';

const deck = (translation: string, numbering?: string) =>
  `${PLAIN}translation: ${translation}\n${numbering ? `numbering: ${numbering}\n` : ''}`;

describe('a deck that says whose numbers it follows', () => {
  it.each([
    ['Jonah 2:9', 'rv1909', 'kjv', 'Jonás 2:10', /^Yo empero .* La salvación pertenece á Jehová\.$/],
    ['Jonah 2:10', 'rv1909', 'kjv', 'Jonás 2:10', /^Y mandó Jehová al pez/],
    ['Matthew 23:13', 'web', 'kjv', 'Matthew 23:14', /shut up the Kingdom/],
    ['Matthew 23:13', 'kjv', 'web', 'Matthew 23:14', /devour widows/],
    ['Jonás 2:1', 'kjv', 'rv1909', 'Jonah 1:17', /great fish/],
    ['Jonah 2:9', 'rv1909', 'own', 'Jonás 2:9', /vanidades/],
    ['Jonah 2:9', 'rv1909', 'RV1909', 'Jonás 2:9', /vanidades/],
    ['Jonah 2:9 (rv1909)', 'rv1909', 'kjv', 'Jonás 2:9', /vanidades/],
  ])('prints %s in %s, numbered by %s, as %s', (ref, translation, numbering, reference, words) => {
    expect(loadCards(`- ${ref}`, deck(translation, numbering))).toMatchObject({
      found: [],
      deck: { cards: [{ reference, text: expect.stringMatching(words) }] },
    });
  });

  it.each([
    ['- Acts 8:37', 'web', 'kjv', 'cards.yaml:1:3 verse-numbering'],
    ['- 1 Kings 22:44', 'web', 'rv1909', 'cards.yaml:1:3 joined-verses'],
    ['- John 3:16', 'web', 'kvj', 'deck.yaml:4:12 unknown-numbering'],
  ])('refuses %j in %s, numbered by %s', (cards, translation, numbering, place) => {
    expect(loadCards(cards, deck(translation, numbering)).found).toEqual([place]);
  });
});

it('says why two verses of a game cannot have a card each where the translation joins them', () => {
  const [cards, settings] = ['- Jonah 2:9\n- Jonah 2:10', deck('rv1909', 'kjv')];
  expect(loadCards(cards, settings).found).toEqual([]);
  expect(loadCards(cards, settings.replace('verse-cards', 'bible-cards')).said).toContain('Put both on one card');
});

describe('a deck that does not say', () => {
  it.each([
    ['Jonah 2:9', 'rv1909', /Jonás 2:10, "Yo empero.*Jonás 2:9, "Los que guardan/s],
    ['Jonah 1:17', 'rv1909', /Jonás 2:1, "Mas Jehová.*no verse/s],
    ['Matthew 23:13', 'web', /23:14, "“But woe.*23:13, "“Woe/s],
  ])('is shown both readings of %s in %s, and the line to add', (ref, translation, readings) => {
    const { found, said } = loadCards(`- ${ref}`, deck(translation));
    expect(found).toEqual(['cards.yaml:1:3 ambiguous-numbering']);
    expect(said).toMatch(readings);
    expect(said).toContain(`\`numbering: kjv\` for the first, or \`numbering: ${translation}\``);
  });

  it.each([
    ['John 3:16', 'rv1909'],
    ['Matthew 23:13-14', 'web'],
    ['Romans 14:24', 'web'],
    ['Jonah 2:9', 'kjv'],
  ])('needs no line for %s in %s, which has one reading', (ref, translation) => {
    expect(loadCards(`- ${ref}`, deck(translation)).found).toEqual([]);
  });
});

describe("a Psalm that is as long as the KJV's of its number, and is another", () => {
  const psalm = (number: number, words: string) => `\\c ${number}\n\\v 1 ${words}\n\\v 2 b\n\\v 3 c\n`;
  const open = (numbering?: string) =>
    load(
      folderWith({
        'deck.yaml': `${deck('Mine', numbering)}usfm: psalms.usfm\n`,
        'cards.yaml': '- Psalm 133:1\n',
        'psalms.usfm': `\\id PSA\n${psalm(132, 'Of unity.')}${psalm(133, 'Of the night watch.')}`,
      }),
    );

  it('asks for `numbering`', () => {
    expect(open()).toMatchObject({ codes: ['ambiguous-numbering'], said: expect.stringContaining('`numbering: own`') });
  });

  it.each([
    ['kjv', 'Psalm 132:1', 'Of unity.'],
    ['own', 'Psalm 133:1', 'Of the night watch.'],
  ])('is found by the numbers of %s', (numbering, reference, text) => {
    expect(open(numbering)).toMatchObject({ found: [], deck: { cards: [{ reference, text }] } });
  });
});
