// Zefania XML. It says how words look, not what they are: red is for Christ, and italics for supplied words.
import { BOOK_CODES } from '../usfm/index.js';
import type { Closer, Tag } from './parse.js';
import type { Credits, UsfmWriter } from './writer.js';

/** `bnumber` counts the 66 books from 1. The Deuterocanon comes after them. */
const CODES = [...BOOK_CODES.keys()];
const CREDITS = new Map<string, keyof Credits>([
  ['identifier', 'initials'],
  ['title', 'title'],
  ['language', 'language'],
  ['rights', 'rights'],
]);
const ASIDES = new Set('note div xref caption remark prolog media appendix'.split(' '));

export function openZefania(tag: Tag, out: UsfmWriter): Closer | undefined {
  const credit = tag.parent?.name === 'information' && CREDITS.get(tag.name);
  if (credit) return out.credit(credit);
  switch (tag.name) {
    case 'xmlbible': {
      const name = tag.attribute('biblename');
      return () => {
        out.credits.title ||= name;
      };
    }
    case 'biblebook':
      out.beginBook(CODES[Number(tag.attribute('bnumber')) - 1], tag.attribute('bname') || tag.attribute('bnumber'));
      out.nameBook('toc2', tag.attribute('bname'));
      out.nameBook('toc3', tag.attribute('bsname'));
      return () => out.beginBook();
    case 'chapter':
      out.beginChapter(tag.attribute('cnumber'));
      return undefined;
    case 'vers': {
      const [first = '', last, part = ''] = ['vnumber', 'enumber', 'aix'].map((name) => tag.attribute(name));
      return out.beginVerse(Number(last) > Number(first) ? `${first}-${last}` : first + part);
    }
    case 'style':
      return out.style(...stylesOf(`${tag.attribute('css') ?? ''};${tag.attribute('fs') ?? ''}`.toLowerCase()));
    case 'gr':
    case 'gram':
      // A word with a Strong's number has its space inside the tag, even before a comma.
      return () => out.loosenSpace();
    case 'br':
      out.text(' ');
      return undefined;
    case 'i':
      return out.style('add');
    default:
      return ASIDES.has(tag.name) ? out.aside() : out.unknown(tag.name);
  }
}

function stylesOf(look: string): string[] {
  const colour = /(?<![\w-])color\s*:\s*([^;]*)/.exec(look)?.[1]?.trim() ?? '';
  const found = { wj: isRed(colour), add: look.includes('italic'), nd: /small-caps|divinename/.test(look) };
  return Object.entries(found).flatMap(([marker, isFound]) => (isFound ? marker : []));
}

function isRed(colour: string): boolean {
  const digits = /^#([\da-f]{3}|[\da-f]{6})$/.exec(colour)?.[1];
  const [red = 0, green = 0, blue = 0] = digits
    ? (digits.match(digits.length === 3 ? /./g : /../g) ?? []).map((hex) => Number.parseInt(hex.padEnd(2, hex), 16))
    : (colour.match(/\d+/g) ?? []).map(Number);
  return /^(?:(?:dark)?red|maroon|crimson)$/.test(colour) || (red >= 128 && Math.max(green, blue) < red / 3);
}
