// Remakes translations/schemes/ from Paratext's versification tables: see scripts/translations/README.md.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { bundledPath } from '../src/core/paths.js';
import type { SCHEMES } from '../src/scripture/numbering/schemes.js';
import { BOOK_CODES } from '../src/scripture/usfm/index.js';
import { rowsOf } from './schemes/rows.js';
import { readVersification } from './schemes/versification.js';

const [bundle] = process.argv.slice(2);
if (!bundle) throw new Error('name dist/index.mjs of proskomma-core');
const published = new Map(
  Array.from(readFileSync(bundle, 'utf8').matchAll(/`# Versification +"(.+)"([^`]*)`/g), ([, name, text]) => [
    name,
    text,
  ]),
);

/** Verses that English Bibles divide otherwise than the originals, where the table has one half or nothing. */
const ENGLISH_JOINS = `
NUM 26:1 = NUM 25:19
NUM 26:1 = NUM 26:1
1SA 20:42 = 1SA 20:42
1KI 22:43 = 1KI 22:43
1CH 12:4 = 1CH 12:4
NEH 7:67-68 = NEH 7:67
PSA 13:6 = PSA 13:6
ISA 63:19 = ISA 63:19
ISA 64:1 = ISA 63:19
ACT 19:40-41 = ACT 19:40
2CO 13:12-13 = 2CO 13:12
2CO 13:14 = 2CO 13:13`;

/** Where the KJV has one verse for two of later English Bibles. */
const KJV_JOINS = `
3JN 1:14
3JN 1:14 = 3JN 1:14-15
REV 12:17
REV 13:1 = REV 12:18
REV 13:1 = REV 13:1`;

function table(name: string, amendments = ''): string {
  const text = published.get(name);
  if (!text) throw new Error(`there is no table called "${name}"`);
  return text + amendments;
}

const TABLES: Record<(typeof SCHEMES)[number], string> = {
  kjv: table('English', ENGLISH_JOINS + KJV_JOINS),
  english: table('English', ENGLISH_JOINS),
  original: table('Original'),
  septuagint: table('Septuagint'),
  // Its Esther has the Greek additions in among the Hebrew verses, and the table does not say where.
  vulgate: table('Vulgate').replace(/^EST .*/gm, ''),
  synodal: table('Russian Protestant'),
  'synodal-orthodox': table('Russian Orthodox'),
};

const kjv = readVersification(TABLES.kjv);
mkdirSync(bundledPath('translations', 'schemes'), { recursive: true });
for (const [name, text] of Object.entries(TABLES)) {
  const scheme = readVersification(text);
  const rows = [...BOOK_CODES].flatMap(([code, book]) => rowsOf(code, scheme, kjv).map((row) => `${book} ${row}\n`));
  writeFileSync(bundledPath('translations', 'schemes', `${name}.txt`), rows.join(''));
}
