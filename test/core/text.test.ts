import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { decodeText, encodeLike, otherEncoding } from '../../src/core/text.js';

const WINDOWS: Record<string, string> = { '’': '\x92', '“': '\x93', '”': '\x94', '€': '\x80', Œ: '\x8c' };
const inWindows = (text: string) => Buffer.from([...text].map((each) => WINDOWS[each] ?? each).join(''), 'latin1');

describe.each<[string, (text: string) => Buffer]>([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-8 with a mark', (text) => Buffer.from(`\ufeff${text}`)],
  ['UTF-16', (text) => Buffer.from(text, 'utf16le')],
  ['UTF-16 with a mark', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['big-endian UTF-16', (text) => Buffer.from(text, 'utf16le').swap16()],
  ['big-endian UTF-16 with a mark', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ['Windows-1252', inWindows],
])('a short file in %s', (_, encode) => {
  it.each(['Fé', '- Génesis 1:1\n', 'title: Niño’s\n', 'name: “JOSÉ”, €5, Œuvre'])('%j is read and written', (text) => {
    expect(decodeText(encode(text))).toBe(text);
    expect(encodeLike(encode(text), `${text}¿Sí?`)).toEqual(encode(`${text}¿Sí?`));
  });
});

it('reads a file that was added to in another encoding, and cannot write it back as it was', () => {
  const mixed = Buffer.concat([Buffer.from('- Génesis 1:1\n'), inWindows('- Éxodo 20:3\n')]);
  expect(decodeText(mixed)).toBe('- Génesis 1:1\n- Éxodo 20:3\n');
  expect(encodeLike(mixed, decodeText(mixed))).toBeUndefined();
});

it.each([
  ['windows-1251', 'title: Стихи'],
  ['windows-1253', 'title: Αγάπη'],
  ['macintosh', 'title: God’s Word'],
  ['macintosh', '- Génesis 1:1'],
  ['macintosh', 'name: José'],
])('tells that a file in %s would be misread: %s', (encoding, line) => {
  expect(otherEncoding(iconv.encode(`a: b\r\n${line}\n`, encoding))).toMatchObject({ line: 2 });
  expect(otherEncoding(iconv.encode(`a: b # ${line}\n`, encoding))).toBeUndefined();
  expect(otherEncoding(Buffer.from(line))).toBeUndefined();
});

it.each([
  '“JOSÉ”, Niño’s, ¿Él?, oración—fe',
  'Bænir á þjóðhátíð, þýðing',
  'Größe, hääyöaie, Žalm, Šimun',
  'CORAÇÕES, bênçãos, créée, Œuvre',
  'na hÓige, 3 ×××× 4',
])('takes %j for Windows-1252', (text) => {
  expect(otherEncoding(iconv.encode(text, 'windows-1252'))).toBeUndefined();
});
