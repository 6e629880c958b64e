import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import type { Edit } from '../../src/deck/edit/types.js';
import { editDeck, undoChanges } from '../../src/pipeline/editing/edit.js';
import { codesOf, deckWith, PLAIN, SORTED, textOf } from './decks.js';

const ADD: Edit = { type: 'add-card', ref: 'jn 11 35', category: 'Hope' };
const A = '- ref: John 3:16\n  category: hope\n';
const B = '- ref: Psalm 23:1\n  category: hope\n';
const NEW = '- ref: John 11:35\n  category: hope\n';
const WRAPPED = '-   ref: John 3:16\n    category: hope\n    text: For God\n          so loved\n';
const remove = (card: string): Edit => ({ type: 'remove-card', card });
const excerpt = (text: string | null): Edit => ({ type: 'change-card', card: 'John 3:16', text });

// biome-ignore format: a table
const CASES: [string, string, Edit, string][] = [
  ['an empty list', '# Mine\n[] # none yet\n', ADD, '# Mine\n- ref: John 11:35 # none yet\n  category: hope\n'],
  ['only comments', '# Mine\n', ADD, `# Mine\n${NEW}`],
  ['only a document mark and comments', '---\n# Mine\n', ADD, `---\n# Mine\n${NEW}`],
  ['no last line end', A.trimEnd(), ADD, (A + NEW).trimEnd()],
  ['blank lines between cards', `${A}\n${B}\n# End\n`, ADD, `${A}\n${B}\n${NEW}\n# End\n`],
  ['document marks', `---\n${A}...\n`, ADD, `---\n${A}${NEW}...\n`],
  ['wide indents and quotes', '  -   ref: "John 3:16"\n      category: \'hope\'\n', ADD,
    '  -   ref: "John 3:16"\n      category: \'hope\'\n  -   ref: "John 11:35"\n      category: \'hope\'\n'],
  ['braces', '- {ref: John 3:16, category: hope} # a\n', ADD,
    '- {ref: John 3:16, category: hope} # a\n- {ref: John 11:35, category: hope}\n'],
  ['JSON', '[\n  {"ref": "John 3:16", "category": "hope"}\n]\n', ADD,
    '[\n  {"ref": "John 3:16", "category": "hope"},\n  {"ref": "John 11:35", "category": "hope"}\n]\n'],
  ['a comment inside brackets', '[\n  { ref: John 3:16, category: hope } # a\n]\n', ADD,
    '[\n  { ref: John 3:16, category: hope }, # a\n  { ref: John 11:35, category: hope }\n]\n'],
  ['headings, on removal', `# Gospels\n${A}\n# Psalms\n${B}`, remove('John 3:16'), `# Gospels\n\n# Psalms\n${B}`],
  ['spacing, on removal', `${A}\n${NEW}\n${B}`, remove('John.11.35'), `${A}\n${B}`],
  ['the last card going', `# Mine\n${A}`, remove('Jn 3:16'), '# Mine\n[]\n'],
  ['a comment beside a value', '- ref: John 3:16\n  category:   "hope"   # why\n',
    { type: 'change-card', card: 'John 3:16', category: 'born again' },
    '- ref: John 3:16\n  category: "new-life" # why\n'],
  ['a folded excerpt', `${A}  text: >- # short\n    For God\n    so loved\n${B}`, excerpt('everlasting life'),
    `${A}  text: everlasting life # short\n${B}`],
  ['wrapped and aligned neighbours', `${WRAPPED}${B.replace('hope', '  hope   # Ann')}`,
    { type: 'change-card', card: 'John 3:16', category: 'new-life' },
    `${WRAPPED.replace('hope', 'new-life')}${B.replace('hope', '  hope   # Ann')}`],
  ['a first key going', '- text: For God\n  ref: John 3:16\n  category: hope\n', excerpt(null), A],
  ['a comma in braces', '- { ref: John 3:16, category: hope }\n', excerpt('the world, that he gave'),
    "- { ref: John 3:16, category: hope, text: 'the world, that he gave' }\n"],
  ['comments, on a swap', `# Top\n${A.replace('16', '16 # Ann')}${B}`,
    { type: 'swap-cards', card: 'John 3:16', with: 'Ps 23:1' }, `# Top\n${B}${A.replace('16', '16 # Ann')}`],
  ['an alias', '- { ref: Psalm 23:1, category: &c hope }\n- { ref: John 3:16, category: *c }\n',
    { type: 'change-card', card: 'John 3:16', category: 'new-life' },
    '- { ref: Psalm 23:1, category: &c hope }\n- { ref: John 3:16, category: new-life }\n'],
  ['a neighbour with broken syntax', `- ref: "Psalm\n${A}`, ADD, `- ref: "Psalm\n${A}${NEW}`],
  ['Windows line ends', A.replaceAll('\n', '\r\n'), ADD, (A + NEW).replaceAll('\n', '\r\n')],
  ['old Mac line ends', A.replaceAll('\n', '\r'), ADD, (A + NEW).replaceAll('\n', '\r')],
  ['mixed line ends and loose accents', `# Jose\u0301\r\n${A}`, ADD, `# Jose\u0301\r\n${A}${NEW}`],
];

describe('an edit keeps the manner of the file', () => {
  it.each(CASES)('with %s', async (_, before, edit, after) => {
    const folder = deckWith(before);
    expect(codesOf(await editDeck(folder, edit))).toEqual([]);
    expect(textOf(folder)).toBe(after);
  });

  it('with references alone', async () => {
    const folder = deckWith('- John 3:16 # Ann\n- Psalm 23:1\n', PLAIN);
    await editDeck(folder, [{ type: 'add-card', ref: 'Prov 3:5–6' }, excerpt('For God')]);
    expect(textOf(folder)).toBe('- ref: John 3:16 # Ann\n  text: For God\n- Psalm 23:1\n- Proverbs 3:5-6\n');
  });

  it('and puts settings above the lists, quoted where YAML would misread them', async () => {
    const folder = deckWith(A);
    await editDeck(folder, { type: 'change-deck', title: "Ann's: no #1", subtitle: '2026', back: 'category' });
    const settings = `title: "Ann's: no #1"\nsubtitle: '2026'\nback: category\n`;
    expect(textOf(folder, 'deck.yaml')).toBe(SORTED.replace('title: Memory\n', settings));
  });

  it('and leaves alone the other entries of a list under a key', async () => {
    const list = `categories:   # ours
-   id: hope
    name: Hope and
      Peace
    colour: "#1d4f91"

# Later
- {id: new-life,   name: Born Again, colour: #2b7148}
`;
    const folder = deckWith(A, PLAIN + list);
    await editDeck(folder, { type: 'change-category', category: 'hope', colour: '#123456' });
    expect(textOf(folder, 'deck.yaml')).toBe(PLAIN + list.replace('1d4f91', '123456'));
  });

  it.each<[string, (text: string) => Buffer]>([
    ['UTF-8 with a mark', (text) => Buffer.from(`\ufeff${text}`)],
    ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['big-endian UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['Windows-1252', (text) => Buffer.from(text.replace('’', '\x92'), 'latin1')],
  ])('in %s, there and back', async (_, encode) => {
    const folder = deckWith();
    const file = join(folder, 'cards.yaml');
    writeFileSync(file, encode(`# José’s\n${A}`));
    const { changes } = await editDeck(folder, ADD);
    expect(readFileSync(file)).toEqual(encode(`# José’s\n${A}${NEW}`));
    await undoChanges(folder, changes);
    expect(readFileSync(file)).toEqual(encode(`# José’s\n${A}`));
  });

  it('unless the encoding cannot hold a new letter, which it says', async () => {
    const folder = deckWith();
    writeFileSync(join(folder, 'deck.yaml'), Buffer.from(`# José\n${PLAIN}`, 'latin1'));
    expect(codesOf(await editDeck(folder, { type: 'change-deck', title: 'Łaska' }))).toEqual(['warning new-encoding']);
    expect(textOf(folder, 'deck.yaml')).toBe(`# José\n${PLAIN.replace('Memory', 'Łaska')}`);
  });

  it('or refuses, when an anchor would carry the change to another card', async () => {
    const folder = deckWith('- { ref: John 3:16, category: &c hope }\n- { ref: Psalm 23:1, category: *c }\n');
    const result = await editDeck(folder, { type: 'change-card', card: 'John 3:16', category: 'new-life' });
    expect(codesOf(result)).toEqual(['error unwritable']);
  });
});

it('keeps a key that the check refuses, in the very entry that it changes', async () => {
  const folder = deckWith('- ref: John 3:16\n  note: mine\n', PLAIN);
  await editDeck(folder, { type: 'change-card', card: 'John 3:16', number: 4 });
  expect(textOf(folder)).toBe('- ref: John 3:16\n  note: mine\n  number: 4\n');
});
