// Tells a Bible's file by how it begins. It loads no parser, so that any command can ask.

export type XmlFormat = 'OSIS' | 'USX' | 'USFX' | 'Zefania';
export type BibleFormat = XmlFormat | 'USFM';

const ROOTS: Readonly<Record<string, XmlFormat>> = { osis: 'OSIS', usx: 'USX', usfx: 'USFX', xmlbible: 'Zefania' };
export const OPENING_LENGTH = 20_000;

/** The name of an XML file's outermost element, in lower case and without its prefix. */
export function rootOf(content: string | Buffer): string | undefined {
  const opening = openingOf(content).replace(/<!--[\s\S]*?(?:-->|$)/g, '');
  return opening.startsWith('<') || /^\s+</.test(opening)
    ? /<(?:\w+:)?([a-z]\w*)/i.exec(opening)?.[1]?.toLowerCase()
    : undefined;
}

export function bibleFormatOf(content: string | Buffer): BibleFormat | undefined {
  const root = rootOf(content);
  if (root === undefined) return /^\s*\\id\s/.test(openingOf(content)) ? 'USFM' : undefined;
  return Object.hasOwn(ROOTS, root) ? ROOTS[root] : undefined;
}

/** Only its ASCII matters, which reads the same in any encoding once the zeros of UTF-16 are gone. */
function openingOf(content: string | Buffer): string {
  const opening =
    typeof content === 'string' ? content.slice(0, OPENING_LENGTH) : content.toString('latin1', 0, OPENING_LENGTH);
  return opening.replaceAll('\0', '').replace(/^[^ -~]+/, '');
}
