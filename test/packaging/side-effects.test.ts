// A bundler drops any module that `sideEffects` does not name, unless one of its exports is used.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { bundledPath } from '../../src/core/paths.js';
import { filesIn, readJson } from '../support/scratch.js';

const { sideEffects } = readJson(bundledPath('package.json'));

/** Whether it does more, as it loads, than import, declare and export. */
function acts(file: string) {
  const source = ts.createSourceFile(file, readFileSync(bundledPath(file), 'utf8'), ts.ScriptTarget.Latest);
  const declares =
    /^(import (?!['"])|(export|const|let|class|function|async function)\b|module\.exports\b|"use strict")/;
  return source.statements.some((statement) => !declares.test(statement.getText(source)));
}

it('names every published script that acts as it loads', () => {
  const files = ['dist/lib', 'examples'].flatMap((folder) =>
    filesIn(bundledPath(folder)).map((name) => `./${folder}/${name}`),
  );
  const isNamed = (file: string) => sideEffects.some((pattern) => file.startsWith(pattern.replace(/\*\*$/, '')));
  expect(acts('./dist/lib/cli/main.js')).toBe(true);
  expect(files.filter((file) => /\.[cm]?js$/.test(file) && !isNamed(file) && acts(file))).toEqual([]);
});

it('adds no global name and no listener to the process when it is imported', () => {
  const program = `const seen = () => [...Object.getOwnPropertyNames(globalThis), ...process.eventNames()];
    const before = seen();
    for (const entry of ['', '/data', '/rules', '/rules/es']) await import('versedeck' + entry);
    console.log(JSON.stringify(seen().filter((name) => !before.includes(name)).map(String)));`;
  const added = execFileSync(process.execPath, ['--input-type=module', '-e', program], { cwd: bundledPath() });
  expect(JSON.parse(`${added}`)).toEqual([]);
});

it('lets a bundler leave out the games that an app does not import', () => {
  const stdin = { contents: "export { promiseBooks } from 'versedeck/rules';", resolveDir: bundledPath() };
  const { metafile } = buildSync({ stdin, bundle: true, format: 'esm', write: false, metafile: true });
  const kept = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
  expect(kept.join()).toContain('promise-books');
  expect(kept.filter((file) => /logos-66|promise-hands|spoken-word|cut-your-heart|\/es\./.test(file))).toEqual([]);
});
