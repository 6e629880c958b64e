import { expect, it } from 'vitest';
import { findWellKnown, isTranslationName } from '../../src/scripture/well-known.js';

it.each([
  'NIV',
  'niv84',
  'N.I.V.',
  'NASB 1995',
  'The New International Version',
  'New King James',
  'ESV®',
  'RVR1960',
  'KJV',
  'RVA',
])('takes %s for a translation', (name) => expect(isTranslationName(name)).toBe(true));

it.each(['still learning', 'DONE', 'week 12', 'Bible', 'new', '2024', 'review', ''])('takes "%s" for a note', (note) =>
  expect(isTranslationName(note)).toBe(false),
);

it('knows the initials and the language', () => {
  expect(findWellKnown('nueva version internacional')).toEqual({
    initials: 'NVI',
    name: 'Nueva Versión Internacional',
    language: 'es',
  });
  expect(findWellKnown('Reina-Valera 1960')?.initials).toBe('RVR1960');
});
