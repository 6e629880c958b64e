// Lists as people write and paste them.
import { describe, expect, it } from 'vitest';
import { deckWith, PLAIN, textOf } from './decks.js';
import { imported, type List } from './imported.js';
import { workbook } from './workbooks.js';

/** A list, its cards as `ref`, `ref #category` or `ref "text"`, and the codes of its warnings. */
type Case = [List, string[], ...string[]];

async function expectCards(...[list, cards, ...warnings]: Case) {
  const result = await imported(list);
  const shown = result
    .cards()
    .map(({ ref, category, text }) => [ref, category && `#${category}`, text && `"${text}"`].filter(Boolean).join(' '));
  expect([shown, result.codes], result.said.join('\n')).toEqual([cards, warnings.map((code) => `warning ${code}`)]);
}

const TWO = ['John 3:16', 'Romans 5:8'];
const LOVED = 'For God so loved the world, that he gave his only begotten Son';
const [WEPT, PRAY] = ['Jesus wept.', 'Pray without ceasing.'];
const SHORT = ['John 11:35', '1 Thessalonians 5:17'];

// biome-ignore format: a table
it.each<Case>([
  ...['- ', '* ', '+ ', '•\t', '◦ ', '\uf0b7\t', 'o\t', '> ', '☐ ', '✅ ', '- [ ] ', '* [x] ', '## ', '1. '].map((mark): Case =>
    [`${mark}John 3:16\n${mark}Romans 5:8`, TWO]),
  ...['N. ', 'N) ', '(N) ', 'N ', 'N - ', 'N.', 'N.\t', 'Week N: ', 'Day N ', 'A-N ', 'AN ', 'Jan N ', '11/N – '].map((style): Case =>
    [`${style.replace('N', '1')}John 3:16\n${style.replace('N', '2')}Romans 5:8`, TWO]),
  ['Red Jewel 1:1 John 3:16\nRed Jewel 1:2 Rom 5:8', TWO, 'unused-note'],
  ['I. John 3:16\nII. Romans 5:8', TWO],
  ['1. John 3:16\n2. John 1:1', ['John 3:16', 'John 1:1']],
  ['1. John 3:16\n2. 1 John 1:9\n3. 3 John 4', ['John 3:16', '1 John 1:9', '3 John 1:4']],
  ['1 John 1:9\n2 Timothy 1:7\n3 John 1:4', ['1 John 1:9', '2 Timothy 1:7', '3 John 1:4']],
  ['Ⅰ John 1:9\n１ John 4:8', ['1 John 1:9', '1 John 4:8']],
  ['January 1 John 1:9\nFebruary Romans 5:8', ['1 John 1:9', 'Romans 5:8']],
  ['**John 3:16**\n_Romans 5:8_.', TWO],
  ['[John 3:16](https://example.org/jhn.3.16)\n`Romans 5:8`', TWO],
  ['```csv\nTopic,Ref\nLove,John 3:16\n```', ['John 3:16 #love']],
  ['| Topic | Verse |\n|---|:-:|\n| **Love** | **John 3:16** |', ['John 3:16 #love']],
  ['John 3:16 (KJV).\nRomans 5:8, King James Version', TWO],
  ['John 3:16 (see Rom 6:23)\nRomans 5:8**', TWO, 'unused-note'],
  ['Psalm 62:5-7 [8]\nJohn 3:16 (ABC)', ['Psalm 62:5-7', 'John 3:16'], 'unused-note'],
  ['Ref,Category\n1. John 3:16 (hard),Love\n2. Rom 5:8*,Love', TWO.map((ref) => `${ref} #love`), 'unused-note'],
  ['Song of Songs 2:4\nThe Revelation of John 1:3\nFirst Epistle of John 1:9\n1st John 4:8\nJohn 3 v 16\nProv 3:5 - Prov 3:6',
    ['Song of Solomon 2:4', 'Revelation 1:3', '1 John 1:9', '1 John 4:8', 'John 3:16', 'Proverbs 3:5-6']],
])('passes over the marks of %j', expectCards);

// biome-ignore format: a table
it.each<Case>([
  ...['  ', ' - ', ' – ', ': ', '\t', ',', '\n', '\n\n> '].map((gap): Case => [`John 11:35${gap}${WEPT}\n1 Thess 5:17${gap}${PRAY}`, SHORT]),
  [`"${WEPT}" - John 11:35\n“${PRAY}” (1 Thess 5:17, KJV)`, SHORT],
  [`${WEPT}\n— John 11:35\n\n${PRAY}\n— 1 Thess 5:17`, SHORT],
  [`John 11:35 ${WEPT} John 11:35`, ['John 11:35']],
  [`John 11:35\nKing James Version\n35 ${WEPT}`, ['John 11:35'], 'pasted-text'],
  [`John 11:35 – 35 ${WEPT} (KJV)`, ['John 11:35'], 'pasted-text'],
  [`John 3:16 "${LOVED}"`, [`John 3:16 "${LOVED}"`]],
  [`John 3:16,${LOVED}`, [`John 3:16 "${LOVED}"`]],
  [`J - ${WEPT} John 11:35\nP - ${PRAY} 1 Thess 5:17`, SHORT],
  ['Phil 4:13 - I can do all things...', ['Philippians 4:13 "I can do all things"'], 'part-of-verse'],
  [`John 3:16a ${LOVED}`, [`John 3:16a "${LOVED}"`]],
  ['Psalm 23:1\nThe LORD is my shepherd;\n  I shall not want.\nDavid kept sheep as a boy near Bethlehem.', ['Psalm 23:1'], 'title-row'],
  ['Psalm 23:1 The LORD is my shepherd; I shall\nnot want.', ['Psalm 23:1']],
  [`Memory verse: ${WEPT} – John 11:35`, ['John 11:35'], 'unused-note'],
  ['John 3:16\nPaul makes a like point in writing about peace (Rom 5:1).\nRom 5:8', TWO, 'title-row'],
  ['Gen 1:26 - God is more than one Person.\nDeut 18:10 - No occult practice is allowed.\nGen 12:1 - Abraham leaves his home.',
    ['Genesis 1:26', 'Deuteronomy 18:10', 'Genesis 12:1'], 'unused-note'],
])('finds the words of %j', expectCards);

// biome-ignore format: a table
it.each<Case>([
  ['Ps 119:9,11\nProverbs 29:1,11', ['Psalm 119:9, 11', 'Proverbs 29:1, 11']],
  ['Romans 6:23; 3:23; John 3:16', ['Romans 6:23', 'Romans 3:23', 'John 3:16'], 'several-cards'],
  ['Ref,Category\nRomans 3:23; 6:23,Sin', ['Romans 3:23 #sin', 'Romans 6:23 #sin'], 'several-cards'],
  ['Romans 3:23, 6:23', ['Romans 3:23; 6:23']],
  ['Psalm 23:1, 2 Timothy 1:7', ['Psalm 23:1', '2 Timothy 1:7']],
  ['Love John 13:34,35 I John 3:18\nPut Christ First Matt 6:33', ['John 13:34-35 #love', '1 John 3:18 #love', 'Matthew 6:33 #put-christ-first']],
  ...['Love\tJohn 3:16\tRom 5:8', 'Love,John 3:16,Rom 5:8', 'Love – John 3:16 and Rom 5:8', 'Topic,Verse 1,Verse 2\nLove,John 3:16,Rom 5:8',
    'Love\tJohn 3:16\tRom 5:8 (KJV)', 'John 3:16,Love\nRom 5:8,Love',
  ].map((list): Case => [list, TWO.map((ref) => `${ref} #love`)]),
  ...['Love\tJohn 3:16\n\tRom 5:8', 'Topic,Ref\nLove,John 3:16\n,Rom 5:8'].map((list): Case => [list, TWO.map((ref) => `${ref} #love`), 'category-above']),
  ['All Have Sinned\nRom 3:23\n\n## Love:\nJohn 13:34\nRom 5:8', ['Romans 3:23 #all-have-sinned', 'John 13:34 #love', 'Romans 5:8 #love']],
  [`Grief\nJohn 11:35\n${WEPT}\nPrayer\n1 Thess 5:17\n${PRAY}`, ['John 11:35 #grief', '1 Thessalonians 5:17 #prayer']],
  [workbook({ A: { rows: [['Ref', 'Notes'], ['Love'], ['John 3:16'], ['Grace'], ['Rom 5:8']], merged: 'A2:B2' } }), ['John 3:16 #love', 'Romans 5:8 #grace']],
  [workbook({ A: { rows: [['Love', 'John 3:16'], [null, 'Rom 5:8']], merged: 'A1:A2' } }), TWO.map((ref) => `${ref} #love`)],
  ['Week 1\nJohn 3:16\nWeek 2\nRom 5:8', TWO, 'title-row'],
  ['John 3:16\tlearn by Friday\nRom 5:8\tMark 5', TWO, 'unused-note'],
])('finds the cards and categories of %j', expectCards);

// biome-ignore format: a table
it.each<Case>([
  ...['Psalm 23 club', 'Verses from Romans 8', 'Mark 5\n', 'Mar 5', 'Number 1', 'Song 1', 'Jude', 'Romans 8:', '# Romans 8', 'Our verses (Psalm 119:11)', 'Psalm 119:11 Club',
    'Autumn term – Psalm 119:11', 'Meet at 7:30 pm', 'Psalm 119:11\nReference',
  ].map((title): Case => [`${title}\nJohn 3:16\nRom 5:8`, TWO, 'title-row']),
  ['Theme verse: Psalm 119:11,\n\nRef,Category\nJohn 3:16,Love', ['John 3:16 #love'], 'title-row'],
  ['Week 1: Romans 8\nRom 8:1\nRom 8:28', ['Romans 8:1', 'Romans 8:28'], 'title-row'],
  ['Psalm 23\n- John 3:16\n- Rom 5:8', TWO, 'title-row'],
  ['Psalm 117 (all)\nJohn 3:16', ['Psalm 117', 'John 3:16'], 'unused-note'],
  ['Psalm 23 – The LORD is my shepherd', ['Psalm 23'], 'unused-note'],
  ['Reference\nJude', ['Jude']],
  ['John 3:16\nIsaiah 12', ['John 3:16', 'Isaiah 12'], 'whole-chapter'],
  ['Week 1: Psalm 117\nWeek 2: John 3:16', ['Psalm 117', 'John 3:16']],
])('tells a title from a card in %j', expectCards);

// biome-ignore format: a table
it.each<[List, RegExp]>([
  ['1. John 3:16', /may be the book's, or a list's/],
  ['Jan 1 John 3:16', /may be the book's, or belong/],
  ['Psalm 1 John 3:16', /may be the book's, or belong/],
  ['Gen 1:1,2 John 1:1', /may be the book's, or belong/],
  ['1. Romans 5:8\n2. Timothy 1:7', /^Row 2: .*which book/],
  ['4 John 1:1', /may be the book's, or belong/],
  ['Luke 2 - Luke 2:11', /may be a range, or a chapter/],
  [`John 11:36\n${PRAY}\n\nJohn 11:35\n${WEPT}`, /not in John 11:36/],
  ['Ps 119:9, 11 Thy word have I hid in mine heart.', /leaves out a whole part/],
  ['John 3:16-\n17', /range has no end/],
  ['Mark 5\nJohn 3:16\nRom 5:8', /may be the list's title/],
  ['Verse 1,Verse 2\nJhon,Rom 5:8\nPs 23:1,John 3:16', /`Jhon` stands under the references/],
  ['Frist John 1:9', /no book called "Frist John"/],
  ['Love: Jhon 3:16, Rom 5:8', /no book called "Jhon"/],
  ['John 3:16\nJhon 3 17', /^Row 2: .*Jhon/],
  ['John 3:16\n3:17', /^Row 2: .*no book/],
  ['- John 3:99', /John 3/],
  ['John 3:16ff', /`ff` follows the reference/],
  ['John 3:16 to the end', /`to the end` follows the reference/],
  ['John 3:16 17', /`17` follows the reference/],
  ['John 3:16; 18', /a chapter or a verse/],
  ['Psalm 23 (v. 1)', /may be verses of the chapter/],
  ['John 3:16 see also Rom 5:8', /`see also` stands between two references/],
  ['~~John 3:16~~', /struck out/],
  ['John 3:16 (NIV)', /asks for `NIV`/],
  [`John 11:35 ${WEPT} (ESV)`, /asks for `ESV`/],
  ['John 11:35 - Jesus slept.', /"slept" should be "wept"/],
  [`John 3:6 ${LOVED}`, /not in John 3:6/],
  ['- John 3:16a', /For God so loved the world/],
  ['Mark\t5\nLuke\t7', /numbers beside `Mark`/],
  ['Book,Chapter\nMark,5', /There is no verse/],
])('refuses %j', async (list, cause) => {
  const { ok, said } = await imported(list);
  expect([ok, said[0]]).toEqual([false, expect.stringMatching(cause)]);
});

const NOTES =
  'Read full chapter\nFootnotes\nJohn 11:35 Or shed tears\nCross references\nJohn 11:35 : Lk 19:41; Heb 4:15';
const LINKS = 'John 11:35 in all English translations\nJohn 10\nJohn 12\nKing James Version (KJV)\nPublic Domain';

// biome-ignore format: a table
it.each<Case>([
  [`John 11:35\n${WEPT}\n${NOTES}\n${LINKS}\n1 Thess 5:17\n${PRAY}`, SHORT, 'title-row'],
  [`“${WEPT}”\n\u202d\u202dJohn\u202c \u202d11\u202c:\u202d35\u202c \u202dKJV\u202c\nhttps://example.org/1/jhn.11.36.KJV`, ['John 11:35'], 'title-row'],
  ['John 3:16 https://example.org/jhn.3.17\nRom 5:8', TWO, 'unused-note'],
  ['John 3:16\nCross references\nRom 5:8', TWO, 'title-row'],
  [`John 11:35 ${WEPT}\nPsalm 23 is for next week\n1 Thess 5:17 ${PRAY}`, SHORT, 'title-row'],
])('makes no card of what a site puts round %j', expectCards);

it("files the rows without a category under the deck's title, when the list brings the first ones", async () => {
  const { codes, cards } = await imported('Topic,Ref\nLove,John 3:16\n,Prov 4:25\nLove,Rom 5:8');
  const title = /title: (.*)/.exec(PLAIN)![1]!;
  expect(cards().map(({ category }) => category)).toEqual(['love', title.toLowerCase().replaceAll(' ', '-'), 'love']);
  expect(codes).toEqual(['warning no-category']);
});

it('says that a run of chapters is one, since it may be a slip for a verse', async () => {
  const { said } = await imported('Psalm 3-4');
  expect(said).toEqual(['Psalms 3-4 is read as 2 whole chapters. For one verse, write Psalm 3:4.']);
});

it('names each note and star that it passes over', async () => {
  const { said } = await imported('Mark 8:34 (still learning)\nJohn 10:27-28**');
  expect(said).toEqual([expect.stringMatching(/^Row 1: .*`\(still learning\)` and `\*\*`.* row 2\./)]);
});

it('reads only the references of a list from another Bible, if it is told to', async () => {
  const { cards } = await imported('John 11:35 (NLT)\nThen Jesus wept.', { ignoreText: true });
  expect(cards()).toEqual([{ ref: 'John 11:35' }]);
});

it('imports passages that overlap, and adds nothing the second time', async () => {
  const [folder, list] = [
    deckWith('[]\n', PLAIN),
    'Praise\nPsalm 117\nPsalm 117:1\nPrayer\nMatt 6:9-11\nMatt 6:11; 7:7',
  ];
  expect((await imported(list, {}, folder)).cards()).toHaveLength(5);
  const saved = textOf(folder);
  expect([(await imported(list, {}, folder)).ok, textOf(folder)]).toEqual([true, saved]);
});

describe('in a deck of typed text', () => {
  const typed = () => deckWith('[]\n', `${PLAIN}translation: NIV\nnotice: By permission.\n`);
  const POEM = 'The LORD is my shepherd;\n  I lack nothing.';

  it.each([`Psalm 23:1\n${POEM}\n\nTrust`, `Ref,Text\nPsalm 23:1,"${POEM}"`, `Psalm 23:1\t"${POEM}"`])(
    'keeps the lines of %j',
    async (list) => expect((await imported(list, {}, typed())).cards()).toEqual([{ ref: 'Psalm 23:1', text: POEM }]),
  );

  it('takes the full name of its translation for its own', async () => {
    const { cards } = await imported(`John 11:35\nNew International Version\n35 ${WEPT}`, {}, typed());
    expect(cards()).toEqual([{ ref: 'John 11:35', text: WEPT }]);
  });

  it('does not take a first line for a title because its words are unlike the verse', async () => {
    const { said } = await imported(`John 3:16 Rejoice evermore, all of you.\nJohn 11:35 ${WEPT}`, {}, typed());
    expect(said).toEqual([expect.stringMatching(/^Row 1: John 3:16 has no words/)]);
  });

  it('names the words that are unlike their verse', async () => {
    const list = `John 11:35 ${WEPT}\n1 Thess 5:17 ${PRAY}\nJohn 3:16 Rejoice evermore, all of you.`;
    expect((await imported(list, {}, typed())).said).toContainEqual(
      expect.stringMatching(/^Row 3: .* unlike that verse/),
    );
  });

  it('keeps a poem that begins with a line as short as a title', async () => {
    const words =
      'They rest not day and night, saying:\n\nHoly, holy, holy\nLord God Almighty,\nwhich was, and is to come.';
    const { cards } = await imported(`Revelation 4:8\n${words}\n\nJohn 11:35\n${WEPT}`, {}, typed());
    expect(cards().map(({ text }) => text)).toEqual([words.replace('\n\n', '\n'), WEPT]);
  });

  it.each([
    '7 The memory of the just is blessed, but the name of the wicked shall rot away in the end.\n\n8 Sensible folk obey.',
    'The memory of the just is blessed, but the name of the wicked shall rot away in the end.\nSo too,\nsensible folk obey.',
  ])('keeps a last verse that is worded unlike any bundled: %j', async (words) => {
    const { cards } = await imported(
      `John 11:35\n${WEPT}\n\n1 Thess 5:17\n${PRAY}\n\nProv 10:7-8\n${words}`,
      {},
      typed(),
    );
    expect(cards()[2]?.text).toMatch(/folk obey\.$/);
  });

  it('never prints a remark as Scripture', async () => {
    const { codes } = await imported('Psalm 23:1 - Learn this one before Friday.', {}, typed());
    expect(codes).toEqual(['error missing-text']);
    const comment = 'It is the heart of the law, and of the life of the church, as the Lord says (Matt 22:37).';
    const { cards } = await imported(`Psalm 23:1\n${POEM}\n${comment}\nJohn 11:35\n${WEPT}`, {}, typed());
    expect(cards().map(({ text }) => text)).toEqual([POEM, WEPT]);
  });
});
