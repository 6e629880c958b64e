import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { bundledPath } from '../../src/core/paths.js';
import { build } from '../../src/pipeline/build.js';
import { calibrate } from '../../src/pipeline/calibrate.js';
import { filesIn, scratch, verseDeck } from '../support/scratch.js';
import { ghostscript, run } from './tools.js';

function expectValid(folder: string, kinds: string[]) {
  const names = filesIn(folder).filter((name) => name.endsWith('.pdf'));
  expect([...new Set(names.map((name) => name.replace(/.*\/|-letter|-a4|\.pdf/g, '')))].sort()).toEqual(kinds);
  for (const file of names.map((name) => join(folder, name))) {
    expect(run('qpdf', '--check', file), file).toContain('No syntax or stream encoding errors');
    expect(ghostscript('nullpage', '-', file, '-r18'), file).not.toMatch(/warning|error|repair|substitut/i);
    const fonts = run('pdffonts', file).trim().split('\n').slice(2);
    expect(fonts.length, file).toBeGreaterThan(0);
    // Embedded, subset, and mapped to Unicode.
    for (const font of fonts) expect(font, file).toContain('yes yes yes');
  }
}

describe('qpdf, Ghostscript and poppler read', () => {
  const SHEETS_AND_BOX = ['cards', 'reference', 'box'];
  const ONE = { deck: 'bible-cards', paper: 'a4', only: 'cards' };

  it.each([
    [{}, ['booklet', 'box', 'cards', 'proof', 'reference', 'rulebook']],
    [{ size: 'bridge', paper: 'a4', only: SHEETS_AND_BOX }, ['box', 'cards', 'reference']],
    [{ size: 'large', ink: 'saving', paper: 'letter', only: SHEETS_AND_BOX }, ['box', 'cards', 'reference']],
    [{ ...ONE, layout: 'manual', flip: 'short', offset: { x: -1.5, y: 2 } }, ['cards-backs', 'cards-fronts']],
    [{ ...ONE, layout: 'fold', bleed: true }, ['cards']],
    [{ ...ONE, layout: 'fronts', cards: ['promise-3'], copies: 2 }, ['chosen']],
    [{ for: 'drivethru', only: 'cards' }, ['cards']],
    [
      { deck: 'bible-cards', for: 'drivethru', only: ['booklet', 'box'] },
      ['back', 'bottom', 'front', 'left', 'pages', 'right', 'top'],
    ],
  ])('every PDF of a build with %j', async (options, kinds) => {
    const out = scratch();
    expect((await build(bundledPath('content'), { ...(options as object), out })).diagnostics).toEqual([]);
    expectValid(out, kinds);
  });

  it('a reprint', async () => {
    const [since, out] = [scratch(), scratch()];
    await build(join(scratch(verseDeck(['John 3:16'])), 'content'), { out: since, only: 'cards' });
    await build(join(scratch(verseDeck(['John 3:16', 'Esther 8:9'])), 'content'), { out, since, only: 'cards' });
    expectValid(out, ['cards', 'reprint']);
  });

  it('the calibration sheet', async () => {
    const out = scratch();
    await calibrate({ out });
    expectValid(out, ['calibration']);
  });
});
