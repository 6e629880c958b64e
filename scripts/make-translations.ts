// Remakes translations/ from Debian's SWORD modules: see docs/scripture.md.
import { mkdirSync, writeFileSync } from 'node:fs';
import { bundledPath } from '../src/paths.js';
import { BOOK_IDS } from '../src/rules/books.js';
import { makeKjv } from './translations/kjv.js';
import type { Verses } from './translations/sword.js';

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

write('kjv', makeKjv());
