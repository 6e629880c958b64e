import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { create } from 'fontkit';
import { describe, expect, it } from 'vitest';
import { BLACK } from '../../src/layout/colour.js';
import { bundledFont } from '../../src/layout/fonts.js';
import { textLine } from '../../src/layout/paragraph.js';
import { scriptProblem } from '../../src/layout/scripts.js';
import { check } from '../../src/pipeline/check.js';
import { SiteFiles } from '../../src/site/files.js';
import { WebFonts } from '../../src/site/fonts.js';
import { copyDeck, scratch, verseDeck, writeFiles } from '../support/scratch.js';

const HEBREW = 'בראשית ברא אלהים';
const ARABIC = 'في البدء خلق الله';

async function errorsIn(folder: string) {
  const { diagnostics } = await check(folder);
  return diagnostics
    .filter(({ severity }) => severity === 'error')
    .map(({ file, line, code }) => `${basename(file)}:${line} ${code}`);
}
const errorsOf = (files: Record<string, string>, deckLines = '') =>
  errorsIn(scratch({ ...verseDeck(['John 11:35'], '.', deckLines), ...files }));

describe('right-to-left text is refused at its own line, and not as a missing letter', () => {
  const TYPED = 'translation: WLC\nnotice: Public domain.\n';

  it.each([HEBREW, ARABIC, `In the beginning (${HEBREW})`])('in a verse: %s', async (text) => {
    const cards = { 'cards.yaml': `- ref: Genesis 1:1\n  text: ${text}\n` };
    expect(await errorsOf(cards, TYPED)).toEqual(['cards.yaml:2 right-to-left']);
  });

  it.each(['plain', 'reference'])('in the title, with a %s back', async (back) => {
    const deck = { 'deck.yaml': `kind: verse-cards\ntitle: ${HEBREW}\nback: ${back}\n` };
    expect(await errorsOf(deck)).toEqual(['deck.yaml:2 right-to-left']);
  });

  it.each(['subtitle', 'blurb', 'notice'])('in the %s, which no card shows', async (key) => {
    expect(await errorsOf({}, `${key}: ${ARABIC}\n`)).toEqual(['deck.yaml:3 right-to-left']);
  });

  it("in a template's own words", async () => {
    const templates = {
      'templates/cards.yaml': `faces:\n  front:\n    - { text: '${HEBREW} {reference}', size: 9pt }\n`,
    };
    expect(await errorsOf(templates)).toEqual(['cards.yaml:3 right-to-left']);
    const rulebook = { 'templates/rulebook.md': `# Rules\n\n${ARABIC}\n` };
    expect(await errorsOf(rulebook)).toEqual(['rulebook.md:3 right-to-left']);
  });

  it("in an objective's title, which only the rulebook prints", async () => {
    const folder = copyDeck('logos-66', scratch());
    const lines = readFileSync(join(folder, 'objectives.yaml'), 'utf8').split('\n');
    const at = lines.findIndex((line) => /^\s*-.*title: /.test(line));
    const changed = lines.with(at, lines[at]!.replace(/title: [^,]+/, `title: ${HEBREW}`));
    writeFiles(folder, { 'objectives.yaml': changed.join('\n') });
    expect(await errorsIn(folder)).toEqual([`objectives.yaml:${at + 1} right-to-left`]);
  });

  it('but not in a comment or the name of a folder', async () => {
    expect(await errorsIn(scratch(verseDeck(['John 11:35'], 'שלום', `# ${HEBREW}\n`)))).toEqual([]);
  });
});

it.each([
  ['ܒܪܫܝܬ', 'right-to-left'],
  ['𞤀𞤣𞤤𞤢𞤥', 'right-to-left'],
  ['א ב', 'right-to-left'],
  ['အင်္ဂလိပ်', undefined],
  ['א ALEPH', undefined],
  ['Ἐν ἀρχῇ, В начале, आदि में, ในปฐมกาล, 起初, ﬁrst\u200f', undefined],
])('judges the script of %s', (text, code) => {
  expect(scriptProblem(text)?.code).toBe(code);
});

it('keeps an accent on its letter in letter-spaced text', () => {
  const style = { font: bundledFont('CrimsonPro-Regular'), fill: BLACK, size: 1000, x: 0, y: 0 };
  const placesOf = (tracking: number) => {
    let pen = 0;
    return textLine('x\u0301x', { ...style, tracking })[0]!.glyphs.map(({ advance, offset }) => {
      const place = pen + (offset?.[0] ?? 0);
      pen += advance + 1000 * tracking;
      return Math.round(place);
    });
  };
  const [letter, accent, next] = placesOf(0);
  expect(placesOf(0.1)).toEqual([letter, accent, next! + 100]);
});

it("keeps all of a web font's features for a script that is shaped by them", async () => {
  const featuresFor = async (text: string) => {
    const files = new SiteFiles();
    await new WebFonts([text], files).single(bundledFont('CrimsonPro-Regular'));
    const [, woff2] = [...files.finish()].find(([path]) => path.endsWith('.woff2'))!;
    return (create(woff2 as Buffer) as any).availableFeatures;
  };
  expect(await featuresFor('आदि')).toContain('frac');
  expect(await featuresFor('Señor')).not.toContain('frac');
});
