import { expect, test } from 'vitest';
import { scratch } from '../support/scratch.js';
import { serve } from './client.js';

test('a mend is laid out, and a row that cannot be printed stays wrong, though sound rows are passed over', async () => {
  const { url } = await serve(scratch());
  const send = async (route: string, type: string, body: string): Promise<any> =>
    (await fetch(url + route, { method: 'POST', headers: { 'Content-Type': type }, body })).json();
  const errorsWith = async (...words: string[]) => {
    const rows = words.map((text, index) => `John 1:${index + 1}\t${text}`);
    const { list } = await send('shelf/file', 'application/octet-stream', ['Reference\tText', ...rows].join('\n'));
    const question = { list, mends: {}, choices: {}, deck: { translation: 'NIV', notice: 'Used by permission.' } };
    const { found } = await send('shelf/list', 'application/json', JSON.stringify(question));
    return found.rows.slice(1).map(({ problems }: any) => problems.map(({ code }: any) => code).join());
  };
  expect(await errorsWith('One', 'Two', 'Three')).toEqual(['', '', '']);
  expect(await errorsWith('One', 'Two 𓀀', 'Three')).toEqual(['', 'missing-glyph', '']);
  expect(await errorsWith('One', 'Two 𓀀', 'Four')).toEqual(['', 'missing-glyph', '']);
  expect(await errorsWith('One', 'Two', 'Four')).toEqual(['', '', '']);
});
