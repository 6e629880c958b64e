// Remakes translations/ from Debian's SWORD modules and the BSB's USFM: see scripts/translations/README.md.
import { mkdirSync, writeFileSync } from 'node:fs';
import { bundledPath } from '../src/core/paths.js';
import { BOOK_IDS } from '../src/rules/books.js';
import { makeBsb } from './translations/bsb.js';
import { makeKjv } from './translations/kjv.js';
import { checkNumbering } from './translations/numbering.js';
import { makeRv1909 } from './translations/rv1909.js';
import type { Verses } from './translations/sword.js';
import { makeWeb } from './translations/web.js';

function write(id: string, verses: Verses): void {
  mkdirSync(bundledPath('translations', id), { recursive: true });
  const filled = [...verses].filter(([, text]) => text);
  for (const book of BOOK_IDS) {
    const lines = filled
      .filter(([osis]) => osis.startsWith(`${book}.`))
      .map(([osis, text]) => `${osis.split('.').slice(1).join(':')} ${text}\n`);
    writeFileSync(bundledPath('translations', id, `${book}.txt`), lines.join(''));
  }
  console.log(`${id}: ${filled.length} verses`);
}

const [bsbFolder] = process.argv.slice(2);
if (!bsbFolder) throw new Error("name the folder of the Berean Standard Bible's USFM");

const kjv = makeKjv();
const others = Object.entries({ bsb: makeBsb(bsbFolder), web: makeWeb(), rv1909: makeRv1909() });
for (const [id, verses] of others) checkNumbering(id, kjv, verses);

write('kjv', kjv);
for (const [id, verses] of others) write(id, verses);
