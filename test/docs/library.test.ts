import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { bundledPath } from '../../src/core/paths.js';
import * as library from '../../src/index.js';
import { filesIn, scratch } from '../support/scratch.js';
import { compileAndRun } from '../support/typescript.js';

const page = readFileSync(bundledPath('docs', 'library.md'), 'utf8');

function appWithVersedeck() {
  const app = scratch();
  mkdirSync(join(app, 'node_modules'));
  symlinkSync(bundledPath(), join(app, 'node_modules', 'versedeck'), 'junction');
  return app;
}

it('names every function and class that `versedeck` exports', () => {
  expect(Object.keys(library).filter((name) => !new RegExp(`\`${name}\\b`).test(page))).toEqual([]);
});

it('has examples that compile, and print what their comments say', () => {
  const source = page.match(/(?<=^```ts\n).*?(?=^```)/gms)!.join('\n');
  const app = appWithVersedeck();
  expect(compileAndRun(app, source).split('\n')).toEqual(source.match(/(?<=console\.log\(.*\); \/\/ ).*/g));
  expect(filesIn(join(app, 'print'))).toContain('logos-66/cards-a4.pdf');
});

it('keeps every name, option and result of the first release', () => {
  const source = readFileSync(new URL('fixtures/released-api.mts', import.meta.url), 'utf8');
  expect(compileAndRun(appWithVersedeck(), source)).toBe('linked');
});
