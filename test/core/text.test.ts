import { describe, expect, it } from 'vitest';
import { decodeText, encodeLike } from '../../src/core/text.js';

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
