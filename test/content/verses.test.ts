import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { folderWith, frozen, load, loadCards, loadEdited, PLAIN, SORTED, shipped } from './decks.js';

const using = (translation: string) => `${PLAIN}translation: ${translation}\n`;
const quoting = (text: string, deck?: string) => loadCards(`- ref: John 3:16\n  text: ${text}\n`, deck);

describe('a card', () => {
  it('needs only its reference', () => {
    const { deck, found } = loadCards('- jn 11.35');
    expect(found).toEqual([]);
    expect(deck).toMatchObject({ id: 'deck', translation: 'kjv', language: 'en', back: 'plain' });
    expect(deck.cards).toMatchObject([{ id: 'John.11.35', reference: 'John 11:35', text: 'Jesus wept.' }]);
  });

  it.each([
    ['- Jhon 3:16', '1:3 unknown-book'],
    ['- Ju 1:3', '1:3 ambiguous-book'],
    ['- John 3:37', '1:3 no-such-verse'],
    ['- John 3:16 (NIV)', '1:3 translation-mismatch'],
    ['- John 3:16\n- Jn 3:16', '2:3 duplicate-verse'],
    ['- John 3:16 (still learning)', '1:3 bad-reference'],
  ])('is refused as %j', (cards, place) => {
    expect(loadCards(cards).found).toEqual([`cards.yaml:${place}`]);
  });

  it('needs a category when the deck has some', () => {
    expect(loadCards('- John 3:16', SORTED).said).toMatch(/no `category`.*`hope` or `faith`/);
  });

  it('changes its flag on an override, with a warning, and never the colour of its words', () => {
    const { deck, found } = loadCards('- { ref: John 3:16, redLetter: false }\n- { ref: Gen 1:1, redLetter: true }');
    expect(found).toEqual(['1:32', '2:30'].map((at) => `cards.yaml:${at} warning red-letter-override`));
    expect(deck.cards).toMatchObject([
      { redLetter: false, spans: [{ red: true }] },
      { redLetter: true, spans: [{ red: false }] },
    ]);
  });
});

describe('a typed text', () => {
  it.each([
    ['For God so loved the earth', '"earth" should be "world"'],
    ['For God loved the world', '"so" is missing'],
    ['For God so loved … his only begotten Son', 'cannot skip words'],
    ['For God so lov', 'loved'],
  ])('is a misquotation as %j', (text, words) => {
    const { found, said } = quoting(text);
    expect(found).toEqual(['cards.yaml:2:9 misquotation']);
    expect(said).toContain(words);
  });

  it('is printed from the bundled words, and marked where a sentence is cut', () => {
    expect(quoting('THAT he gave his only begotten son').deck.cards).toMatchObject([
      { text: 'that he gave his only begotten Son', cut: { start: true, end: true } },
    ]);
  });

  it('is red-letter only if the part that it prints is', () => {
    const flag = (text: string) => loadCards(`- ref: John 14:6\n  text: ${text}`).deck.cards[0].redLetter;
    expect([flag('Jesus saith unto him'), flag('I am the way')]).toEqual([false, true]);
  });

  it.each(['bsb', 'web', 'rv1909'])('never grows to the whole verse in %s', (translation) => {
    const { found, said } = loadCards('- ref: Psalm 137:9\n  text: Happy shall he be, that taketh', using(translation));
    expect(found).toEqual(['cards.yaml:2:9 misquotation']);
    expect(said).toMatch(new RegExp(`from the King James Version.*text: { kjv: …, ${translation}: … }`, 's'));
  });

  it.each([
    ['kjv', 'whosoever believeth in him'],
    ['web', 'whoever believes in him'],
    ['rv1909', 'todo aquel que en él cree'],
  ])('may be given for each translation, and %s takes its own', (translation, text) => {
    const texts =
      '{ KJV: whosoever believeth in him, web: whoever believes in him, rv1909: todo aquel que en él cree }';
    expect(quoting(texts, using(translation))).toMatchObject({ found: [], deck: { cards: [{ text }] } });
  });

  it.each([
    ['{ kjv: For God so loved the world }', []],
    ['{ kjv: whosoever believeth }', ['cards.yaml:2:3 missing-excerpt']],
    ['{ web: God so hated, kjv: God }', ['cards.yaml:2:16 misquotation']],
    ['{ kvj: God, web: God }', ['cards.yaml:2:16 unknown-translation']],
    ['{ web: God, WEB: world }', ['cards.yaml:2:26 duplicate-key']],
    ['{ web: [God] }', ['cards.yaml:2:11 wrong-type']],
    ['{}', ['cards.yaml:2:3 bad-value']],
  ])('is checked in web as %s', (text, found) => {
    expect(quoting(text, using('web')).found).toEqual(found);
  });

  it('stays a misquotation when one modern word has slipped into the KJV', () => {
    expect(quoting('but have eternal life').codes).toEqual(['misquotation']);
  });
});

describe.each(['bsb', 'web', 'rv1909'])('translation: %s', (translation) => {
  it.each(['bible-cards', 'cut-your-heart', 'verse-cards'])('serves %s, with every verse changed', (id) => {
    const { found, deck } = loadEdited(shipped(id), {
      'deck.yaml': [[/translation: kjv/, `translation: ${translation}`]],
    });
    const verses = (from: any) => (from.cards ?? from.swords) as any[];
    const before = verses(load(shipped(id)).deck);
    expect([found, deck.translation]).toEqual([[], translation]);
    expect(verses(deck).map(({ id }) => id)).toEqual(before.map(({ id }) => id));
    expect(verses(deck).filter(({ text }, index) => text === before[index].text).length).toBeLessThan(
      before.length / 5,
    );
  });
});

describe('the name of a translation', () => {
  const hated = (name: string) => quoting('For God so hated the world', using(name));

  it.each([
    ...[
      'KJV',
      'kjv.',
      'K.J.V.',
      'ｋｊｖ',
      'King James Version',
      'King James',
      'The King James Bible',
      'KJV 1769',
      'KingJamesVersion',
      'kingjamesversion',
      'AV',
    ],
    ...[
      'King James Version (KJV)',
      'Authorised Version',
      'Authorized King James Version',
      'World English',
      'WEB Bible',
    ],
    ...['RV 1909', 'Reina Valera 1909', 'La Santa Biblia Reina-Valera (1909)', 'RVR09'],
  ])('%s is a bundled one, and its words are checked', (name) => {
    expect(hated(name).codes).toEqual(['misquotation']);
  });

  it.each([
    ...['kvj', 'KJV (Cambridge)', 'kjvv', 'jkv', 'Kings James', 'King Jmaes Version', 'King James red letter'].map(
      (name) => [name, 'kjv'],
    ),
    ...['wbe', 'wev', 'World Englsh Bible', 'Word English Bible'].map((name) => [name, 'web']),
    ...['rv1990', 'rv109', 'RV', 'Reina-Valera', 'Reyna Valera 1909', 'Reina Valeria'].map((name) => [name, 'rv1909']),
  ])('%s is refused, as it may mean %s', (name, id) => {
    const { found, said } = hated(name);
    expect(found).toEqual(['deck.yaml:3:14 unknown-translation']);
    expect(said).toContain(`Did you mean \`${id}\`?`);
  });

  it.each([
    ...[
      'NKJV',
      'New King James Version',
      'KJ21',
      'Modern King James Version',
      'NEB',
      'CEB',
      'NET',
      'ESV',
      'NIV',
      'ASV',
    ],
    ...[
      'RV1960',
      'RVR60',
      'Reina-Valera 1960',
      'RVA-2015',
      'RVC',
      'NVI',
      'New English Bible',
      'Revised Version',
      'RSV',
    ],
  ])('%s is another, whose words are typed', (name) => {
    expect(hated(name).codes).toEqual(['unverified-text']);
  });
});

describe('Spanish', () => {
  it("takes book names in either language, prints its own, and borrows the KJV's flag", () => {
    const { deck, found } = loadCards('- Juan 3:16\n- Psalm 23:1', using('rv1909'));
    expect([found, deck.language]).toEqual([[], 'es']);
    expect(deck.cards).toMatchObject([{ reference: 'Juan 3:16', redLetter: true }, { reference: 'Salmo 23:1' }]);
    expect(deck.cards[0].spans.filter(({ red }: any) => red)).toEqual([]);
  });

  it('reaches the books of Logos 66, but for a name that the deck chose itself', () => {
    const { deck, codes } = loadEdited(frozen('logos-66'), {
      'deck.yaml': [
        ['format: 1', 'translation: rv1909'],
        ['[Matt,', '[Mateo,'],
      ],
      'books.yaml': [
        ['book: Jas', 'book: Santiago'],
        ['name: Mark', 'name: San Marcos'],
      ],
    });
    const names = Object.fromEntries(deck.books.map((book: any) => [book.id, `${book.name}/${book.abbreviation}`]));
    expect([codes, deck.groups[0].books]).toEqual([['ten-card-last-objective'], ['Matt', 'Mark', 'Luke']]);
    expect(names).toMatchObject({
      Matt: 'Mateo/Mt',
      Mark: 'San Marcos/Mark',
      Jas: 'Santiago/Stg',
      Rev: 'Apocalipsis/Ap',
    });
  });
});

describe('a translation that is not bundled', () => {
  it('prints the typed words, and says that they are unverified', () => {
    const { found, deck } = load(frozen('typed-text'));
    expect(found).toEqual(['deck.yaml:3:14 warning unverified-text']);
    expect(deck.cards).toMatchObject([{ reference: 'Juan 3:16', text: 'Palabras de muestra.', redLetter: true }]);
  });

  it('needs a text on every card, and a verse that could exist', () => {
    const { codes } = loadCards('- { ref: John 3:99, text: Words }\n- John 3:17', using('NIV'));
    expect(codes).toEqual(['unverified-text', 'no-such-verse', 'missing-text']);
  });

  it('is one error when no card has a text', () => {
    const { codes, said } = loadCards('- John 3:16\n- John 3:17', using('NIV'));
    expect(codes).toEqual(['unknown-translation']);
    expect(said).toContain('type its `text` on every card');
  });
});

describe("a deck's own USFM files", () => {
  const own = frozen('own-translation');

  it('give the words and the red letters, and check an excerpt', () => {
    const { deck, loaded } = load(own);
    expect(loaded?.sound).toBe(true);
    expect(deck).toMatchObject({ translation: 'Sample', notice: 'A sample.' });
    expect(deck.cards).toMatchObject([
      { text: 'The first sample line.', redLetter: false },
      { text: 'red words.', redLetter: true, spans: [{ red: true }] },
    ]);
    expect(loadEdited(own, { 'cards.yaml': [['red words', 'red letters']] }).codes).toContain('misquotation');
  });

  it.each(['bible/', '.\\bible', 'bible/JHN.usfm'])('may be named as %s', (path) => {
    expect(loadEdited(own, { 'deck.yaml': [['usfm: bible', `usfm: ${path}`]] }).deck).toEqual(load(own).deck);
  });

  it.each([
    ['usfm: bible', 'usfm: bibel', '4:7 missing-file'],
    ['usfm: bible', 'usfm: .', '4:7 missing-file'],
    ['Sample', 'kjv', '4:7 unnamed-translation'],
    ['Sample', 'King James', '4:7 unnamed-translation'],
  ])('are refused when %s becomes %s', (from, to, place) => {
    expect(loadEdited(own, { 'deck.yaml': [[from, to]] }).found).toEqual([`deck.yaml:${place}`]);
  });

  it('have one warning for the faults that no card quotes', () => {
    const files = { 'bible/x.SFM': `\\id RUT\n\\c 1${'\n\\v 1 a \\f b'.repeat(9)}`, 'bible/._x.sfm': '\0' };
    const { found, loaded, diagnostics } = load(folderWith({ ...files, 'bible/JON.usfm': '\0' }, own));
    expect([found, loaded?.sound]).toEqual([['deck.yaml:4:7 warning bad-usfm'], true]);
    expect(diagnostics[0].message).toMatch(/JON.usfm:1 .*x.SFM:3 .* more\.$/);
  });

  it.each([
    ['an open note', '\\id RUT\n\\c 1\n\\v 1 a \\f b', 3],
    ['no text', '\0', 1],
    ['Windows-1251', Buffer.from('\\id RUT\n\\c 1\n\\v 1 \xe8\xf1\xf2\xe8\xed\xe0', 'latin1'), 1],
    ['a code page that it names', Buffer.from('\\id RUT\n\\ide CP-1250\n\\c 1\n\\v 1 s\xb3owo', 'latin1'), 1],
  ])('stop the card that quotes a file with %s, and name both lines', (_, content, line) => {
    const folder = folderWith({ 'cards.yaml': '- John 1:1\n- Ruth 1:1' }, own);
    writeFileSync(join(folder, 'bible/RUT.usfm'), content);
    const errors = load(folder).diagnostics.filter(({ severity }) => severity === 'error');
    expect(errors).toMatchObject([{ code: 'bad-usfm', line: 2, message: expect.stringContaining(`RUT.usfm:${line}`) }]);
  });
});
