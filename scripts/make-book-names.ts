// Remakes translations/names/ from the language data of the Bible Passage Reference Parser: see docs/languages.md.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { bundledPath } from '../src/core/paths.js';
import { type Mends, namesFrom } from './book-names/language.js';

const [source] = process.argv.slice(2);
if (!source) throw new Error('name a clone of openbibleinfo/Bible-Passage-Reference-Parser-Languages');

const read = (file: string | URL) => parse(readFileSync(file, 'utf8'), { maxAliasCount: -1 });
const languages: Record<string, Mends> = read(new URL('book-names/mends.yaml', import.meta.url));
const folder = bundledPath('translations', 'names');

mkdirSync(folder, { recursive: true });
writeFileSync(join(folder, 'LICENSE.md'), readFileSync(join(source, 'LICENSE.md'), 'utf8').replaceAll('\r', ''));
for (const [tag, mends] of Object.entries(languages)) {
  const [all, preferred, data] = ['book_names/all', 'book_names/preferred', 'data'].map((each) =>
    read(join(source, each, `${mends.source}.yaml`)),
  );
  const names = namesFrom({ all, preferred: preferred.default, variables: data.variables ?? {} }, mends);
  writeFileSync(join(folder, `${tag}.json`), `${JSON.stringify(names, null, 1)}\n`);
}
