import { join } from 'node:path';
import { expect, it } from 'vitest';
import { bundledPath } from '../../src/core/paths.js';
import { build } from '../../src/index.js';
import { readPdf, squeezed, textIn } from '../support/pdf.js';
import { scratch } from '../support/scratch.js';

it.each([
  ['bible-cards', 3, ['High Holy Hand', 'Simple Hand']],
  ['logos-66', 6, ['Matthew', 'Revelation']],
])('prints both sides of the quick-reference cards of %s when there are no backs', async (name, copies, words) => {
  const out = scratch();
  const options = { out, only: 'reference', paper: 'a4', layout: 'fronts' } as const;
  const { decks } = await build(bundledPath('content', name), options);
  const text = (await readPdf(join(out, name, 'reference-a4.pdf'))).map((page) => textIn(page)).join('');
  for (const each of words) expect(squeezed(text).split(squeezed(each))).toHaveLength(copies + 1);
  expect(decks[0]!.files[0]).toMatchObject({ cards: 2 * copies });
});

it('makes a box for the cards that there are without backs', async () => {
  const out = scratch();
  const options = { out, only: 'box', paper: 'a4', layout: 'fronts' } as const;
  const { warnings } = await build(bundledPath('content', 'bible-cards'), options);
  const text = (await readPdf(join(out, 'bible-cards', 'box-a4.pdf'))).map((page) => textIn(page)).join('');
  expect(warnings).toEqual([]);
  expect(squeezed(text)).toContain(squeezed('6 reference cards'));
  expect(squeezed(text)).not.toContain(squeezed('3 reference cards'));
});
