import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { check } from '../../src/index.js';
import { smallCapitalsIn } from '../../src/layout/small-capitals.js';
import { scratch } from '../support/scratch.js';
import { layOut, layOutShipped, runsOf } from './support.js';

/** A deck of Psalm 1 in a Bible that has only these lines of USFM. */
function deckOf(usfm: string, verses = '1', files = {}) {
  const deck = {
    'deck.yaml': 'kind: verse-cards\ntitle: Sample\ntranslation: Sample\nusfm: bible\nnotice: A sample.\n',
    'cards.yaml': `- ref: Psalm 1:${verses}\n`,
    'bible/PSA.usfm': `\\id PSA\n\\c 1\n${usfm}\n`,
    ...files,
  };
  return join(scratch(Object.fromEntries(Object.entries(deck).map(([name, text]) => [`deck/${name}`, text]))), 'deck');
}

const verseRuns = ({ front }) => runsOf(front).filter(({ fill }) => fill.rgb[1] === 0);
const rowsOf = (usfm: string) => verseRuns(layOut(deckOf(usfm)).cards[0]);

describe('poetry', () => {
  it('keeps its lines and indents, in a block that is centred', () => {
    const rows = rowsOf('\\q1 \\v 1 Sing and be glad,\n\\q2 all you hills;\n\\q1 shout aloud.');
    expect(rows.map(({ text }) => text)).toEqual(['Sing and be glad,', 'all you hills;', 'shout aloud.']);
    const [first, second, third] = rows;
    expect([third.x, second.x > first.x]).toEqual([first.x, true]);
    expect(first.x).toBeCloseTo(180 - Math.max(...rows.map(({ x, width }) => x + width)));
  });

  it('hangs a turnover deeper than any indent', () => {
    const rows = rowsOf('\\q1 \\v 1 Sing and be glad with all the trees of the wide field,\n\\q2 you hills.');
    const [first, last, turnovers] = [rows[0], rows.at(-1), rows.slice(1, -1)];
    expect([last.text, last.x > first.x, turnovers.length > 0]).toEqual(['you hills.', true, true]);
    expect(turnovers.filter(({ x }) => x <= last.x)).toEqual([]);
  });

  it.each(['O', 'I'])('does not turn over after %s', (letter) => {
    const rows = rowsOf(`\\q1 \\v 1 ${`${letter} sing ${letter} shout ${letter} go `.repeat(3)}on,\n\\q2 you hills.`);
    expect(rows.length).toBeGreaterThan(3);
    expect(rows.filter(({ text }) => text.endsWith(letter))).toEqual([]);
  });

  it('stands in from the prose around it, and apart', () => {
    const [said, sing, hills, went] = rowsOf('\\p \\v 1 He said:\n\\q1 Sing,\n\\q1 you hills.\n\\m And he went.');
    expect([went.x, sing.x > said.x]).toEqual([said.x, true]);
    expect(Math.min(sing.y - said.y, went.y - hills.y)).toBeGreaterThan(hills.y - sing.y);
  });

  it('is running text where its lines would make the type too small', () => {
    const rows = rowsOf(`\\q1 \\v 1 ${'Sing.\n\\q1 '.repeat(24)}Amen.`);
    expect([rows.length < 25, rows[0].size >= 9]).toEqual([true, true]);
  });

  it('runs on in its lines', () => {
    const usfm = Array.from({ length: 20 }, (_, at) => `\\q1 \\v ${at + 1} Sing and be glad,\n\\q2 all you hills.`);
    const { cards } = layOut(deckOf(usfm.join('\n'), '1-20'));
    expect(cards.length).toBeGreaterThan(1);
    expect(cards.flatMap(verseRuns).map(({ text }) => text)).toEqual(
      usfm.flatMap(() => ['Sing and be glad,', 'all you hills.']),
    );
  });
});

describe('small capitals', () => {
  const shown = (text: string, marked = []) =>
    smallCapitalsIn(text, marked).reduceRight(
      (all, { start, end }) => `${all.slice(0, start)}[${all.slice(start, end)}]${all.slice(end)}`,
      text,
    );

  it.each([
    'O L[ORD], I am the L[ORD]’s, and the L[ORD’S].',
    'the Lord G[OD]; the L[ORD] J[EHOVAH]; his name J[AH]',
    'El S[EÑOR], der H[ERR], L’É[TERNEL]',
    'KING OF KINGS, AND LORD OF LORDS. The L[ORD] reigns.',
    'TO THE UNKNOWN GOD. SANTIDAD Á JEHOVÁ',
    'LORDS, GODLY, Lord and God',
  ])('are set as in %s', (expected) => {
    expect(shown(expected.replace(/[[\]]/g, ''))).toBe(expected);
  });

  it('are given to any word that USFM marks, at the weight of the rest', () => {
    const runs = rowsOf('\\p \\v 1 \\nd Yahwe\\nd*’s way');
    expect(runs.map(({ text }) => text)).toEqual(['Y', 'AHWE', '’s way']);
    expect([runs[1].size / runs[0].size, runs[1].font.file]).toEqual([0.75, expect.stringContaining('SemiBold')]);
  });

  it.each([
    ['7pt', []],
    ['5pt', ['type-too-small']],
  ])('count in preflight as the %s type that they stand in', async (size, codes) => {
    const template = `faces:\n  front:\n    - { verse: verse, inset: 8mm, size: ${size}, red: red }\n`;
    const { diagnostics } = await check(deckOf('\\p \\v 1 The LORD', '1', { 'templates/cards.yaml': template }));
    expect(diagnostics.map(({ code }) => code).filter((code) => code === 'type-too-small')).toEqual(codes);
  });

  it('can be turned off in a verse, and on in a text', () => {
    const items =
      '{ verse: verse, size: 9pt, red: red, smallCapitals: false }, { text: my GOD, size: 9pt, smallCapitals: true }';
    const { cards } = layOut(
      deckOf('\\p \\v 1 The LORD', '1', { 'templates/cards.yaml': `faces: { front: [${items}] }` }),
    );
    expect(runsOf(cards[0].front).map(({ text }) => text)).toEqual(['The LORD', 'my G', 'OD']);
  });

  it.each(['bible-cards', 'cut-your-heart'])('are on the cards of %s', (id) => {
    const texts = layOutShipped(id).cards.flatMap(({ front }) => runsOf(front).map(({ text }) => text));
    expect([texts.includes('ORD'), texts.some((text) => text.includes('LORD'))]).toEqual([true, false]);
  });
});
