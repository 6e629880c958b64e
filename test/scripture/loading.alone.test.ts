import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { expect, test, vi } from 'vitest';

test('a book is read when it is first used, once', async () => {
  const spy = vi.spyOn(fs, 'readFileSync');
  syncBuiltinESMExports();
  const reads = () =>
    spy.mock.calls.flatMap(([path]) => /translations.(\w+).(.+)/.exec(String(path))?.slice(1).join('/') ?? []);
  const { openTranslation } = await import('../../src/scripture/bundled.js');
  const { lookUp } = await import('../../src/scripture/look-up.js');
  const translation = openTranslation('WEB');
  expect(reads()).toEqual([]);
  lookUp(translation, 'John 3:16');
  lookUp(translation, 'John 1:1');
  expect(reads()).toEqual(['web/John.txt']);
});
