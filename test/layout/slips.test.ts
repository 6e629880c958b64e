import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { describe, expect, it } from 'vitest';
import { bundledPath } from '../../src/core/paths.js';
import { copyDeck, scratch, writeFiles } from '../support/scratch.js';
import { layOut, SHIPPED, withTemplates } from './support.js';

const PURPLE = "colours:\n  house: '#4b2a7b'\n";
const BLANK = '[{ shape: rect }]';
const drawing = (fill = '#123') =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9" fill="${fill}"/></svg>`;
const problemsOf = (yaml: string, more = {}) => withTemplates({ 'cards.yaml': yaml, ...more }).diagnostics;

describe('a file that nothing reads', () => {
  it.each([
    ['cards.yml', 'cards.yaml'],
    ['card.yaml', 'cards.yaml'],
    ['cards.yaml.txt', 'cards.yaml'],
    ['cards', 'cards.yaml'],
    ['template.yaml', 'cards.yaml'],
    ['verse-cards/cards.yaml', 'cards.yaml'],
    ['templates/cards.yaml', 'cards.yaml'],
    ['rulebook.markdown', 'rulebook.md'],
    ['rule-book.md', 'rulebook.md'],
    ['rules.md', 'rulebook.md'],
    ['wreath.svg', 'art/wreath.svg'],
    ['art/wreth.svg', 'art/wreath.svg'],
    ['art/wreath.png', 'art/wreath.svg'],
    ['arts/sprigs.svg', 'art/sprigs.svg'],
    ['symbols/book.svg', 'art/symbols/book.svg'],
    ['extra.css', 'site/extra.css'],
    ['site/style.css', 'site/extra.css'],
    ['site/home.htm', 'site/home.html'],
  ])('is an error when it is %s, which is near %s', (name, meant) => {
    expect(withTemplates({ [name]: PURPLE }).diagnostics).toMatchObject([
      {
        severity: 'error',
        file: expect.stringContaining(basename(name)),
        hint: expect.stringContaining(`Did you mean templates/${meant}?`),
      },
    ]);
  });

  it('is an error when only its case is wrong, unless the disk reads it anyway', () => {
    const { diagnostics, look } = withTemplates({ 'Cards.yaml': PURPLE });
    const isRead = look!.dark.rgb.join() === [0x4b, 0x2a, 0x7b].join();
    expect(diagnostics.map(({ code }) => code)).toEqual(isRead ? [] : ['misnamed-file']);
  });

  it.each(['cards.yml', 'site/print.css'])('is a warning when it is %s beside cards.yaml', (name) => {
    expect(problemsOf(PURPLE, { [name]: PURPLE })).toMatchObject([{ severity: 'warning', code: 'unused-file' }]);
  });

  it('is passed over when an author keeps it on purpose', () => {
    const kept = [
      ...['.DS_Store', '._cards.yaml', 'Thumbs.db', 'README.md', 'notes.txt', 'cards.yaml.bak', 'cards.yaml~'],
      ...['cards copy.yaml', 'christmas.yaml', 'old/cards.yaml', 'old/rulebook.md', 'fonts/OFL.txt', 'fonts/Spare.ttf'],
      ...['pictures/cross.png', 'art/logo.svg', 'art/wreath.ai', 'art/symbols/boot.svg'],
    ];
    expect(withTemplates(Object.fromEntries(kept.map((name) => [name, 'x']))).diagnostics).toEqual([]);
    expect(withTemplates({ 'art/wreath.svg': drawing(), 'art/wreath.png': 'x' }).diagnostics).toEqual([]);
    expect(problemsOf('look: { emblem: cross }', { 'art/cross.svg': drawing() })).toEqual([]);
  });
});

describe('an entry that nothing uses', () => {
  it.each([
    [`faces:\n  Front: ${BLANK}`, 'front'],
    [`faces:\n  fornt: ${BLANK}`, 'front'],
    [`faces:\n  plainBack: ${BLANK}`, 'plain-back'],
    [`faces:\n  back: ${BLANK}`, 'plain-back'],
    [`parts:\n  back-title: ${BLANK}`, 'backTitle'],
    ['colours:\n  hause: black', 'house'],
    ['colours:\n  House: black\n  house: black', 'house'],
    ['savingColours:\n  grund: white', 'ground'],
    ['fonts:\n  italics: CrimsonPro-Bold', 'italic'],
  ])('is an error when it is a slip: %j', (yaml, meant) => {
    expect(problemsOf(`${yaml}\nlook: { dark: black }\n`)).toMatchObject([
      { severity: 'error', line: 2, hint: expect.stringContaining(`Did you mean \`${meant}\``) },
    ]);
  });

  it('is an error when the file changes nothing at all', () => {
    expect(problemsOf('colours:\n  background: black\n')).toMatchObject([
      { severity: 'error', code: 'unused-colour', line: 2, hint: expect.stringContaining('`house`') },
    ]);
  });

  it.each([`${PURPLE}  teal: '#088'`, `faces:\n  front: ${BLANK}\n  front2: ${BLANK}`])(
    'is only a warning when it is a spare: %j',
    (yaml) => {
      expect(problemsOf(yaml)).toMatchObject([{ severity: 'warning', line: 3 }]);
    },
  );

  it.each([
    ['for a back that is not chosen', `faces:\n  category-back: ${BLANK}`],
    ['named by another colour', 'colours: { hose: black, house: { mix: hose, with: white, share: 9% } }'],
    [
      'named by a run',
      'colours: { rid: black }\nparts:\n  backTitle: [{ text: [{ text: x, colour: rid }], size: 9pt }]',
    ],
    [
      'named through a field',
      "colours: { sand1: black }\nparts:\n  backTitle: [{ shape: rect, when: number, fill: 'sand{number}' }]",
    ],
    ['named by art', 'colours: { sand-y: black }'],
  ])('is sound when it is %s', (_, yaml) => {
    const art = yaml.includes('sand-y') ? { 'art/wreath.svg': drawing('var(--sand-y)') } : {};
    expect(problemsOf(yaml, art)).toEqual([]);
  });

  it.each(SHIPPED)('is not found in a copy of the whole template of %s', (id) => {
    const folder = copyDeck(id, scratch());
    writeFiles(folder, { 'templates/cards.yaml': readFileSync(bundledPath('templates', id, 'cards.yaml')) });
    expect(layOut(folder).diagnostics).toEqual([]);
  });
});
