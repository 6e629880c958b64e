import fc from 'fast-check';
import { expect, it } from 'vitest';
import { plainWords, readRichText } from '../../src/core/rich-text.js';

const tagged = (text) =>
  readRichText(text)
    .map(({ text, isIcon, isBold, isItalic }) => {
      const tag = `${isBold ? 'b' : ''}${isItalic ? 'i' : ''}`;
      return isIcon ? `[${text}]` : tag ? `<${tag}>${text}</>` : text;
    })
    .join('');

it.each([
  ['**Gain** 2 :leaf:.', '<b>Gain</> 2 [leaf].'],
  ['*a **b** c* ***d***', '<i>a </><bi>b</><i> c</> <bi>d</>'],
  ['2:leaf::sun:', '2[leaf][sun]'],
  ['**Cost:** :drop:', '<b>Cost:</> [drop]'],
  ['**:leaf:** *one\ntwo*', '[leaf] <i>one\ntwo</>'],
  ['one\\n**two**', 'one\n<b>two</>'],
  ['\\*a\\* \\:leaf: \\\\n', '*a* :leaf: \\n'],
  ['**注意：**这是*重点*。:leaf:', '<b>注意：</>这是<i>重点</>。[leaf]'],
  ['😀 **שלום** *😀*', '😀 <b>שלום</> <i>😀</>'],
])('reads %j', (text, expected) => expect(tagged(text)).toBe(expected));

it.each([
  'John 3:16: God loves',
  'from 10:30 to 11:45:00',
  '2 * 3 * 4 and 2*3*4',
  'a lone * and **',
  'Peter*, John* and James*',
  'a:b:c, Note: this: that',
  '_a_ __b__ ____ `c` ~~d~~ [e](f) <b>g</b> &amp; # h * i *',
  'https://example.org/a:b/*',
])('leaves %j as it is typed', (text) => expect(readRichText(text)).toEqual([{ text }]));

it('loses nothing but asterisks', () => {
  const typed = fc.string({
    unit: fc.constantFrom('*', '**', ' ', 'a', '.', '\n', '字', '😀', '_', '2'),
    maxLength: 30,
  });
  const bare = (text) => text.replaceAll('*', '');
  const read = (text) =>
    readRichText(text)
      .map((run) => run.text)
      .join('');
  fc.assert(
    fc.property(typed, (text) => bare(read(text)) === bare(text)),
    { seed: 1, numRuns: 1000 },
  );
});

it('gives the words alone, on one line', () => {
  expect(plainWords('**Gain**\n2 :leaf:.')).toBe('Gain 2 leaf.');
});
