import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { bundledPath } from '../../src/core/paths.js';
import { filesIn, readJson } from '../support/scratch.js';

const { dependencies, devDependencies, scripts } = readJson(bundledPath('package.json'));

function codeIn(...folders: string[]) {
  const files = folders.flatMap((folder) => filesIn(bundledPath(folder)).map((name) => bundledPath(folder, name)));
  return files.filter((file) => /\.[cm]?[jt]sx?$/.test(file)).map((file) => readFileSync(file, 'utf8'));
}

const isNamedIn = (code: string[], name: string) =>
  code.some((text) => new RegExp(`(from |import |\\()['\`]${name}['/]`).test(text));

it('has no dependency that the product does not load', () => {
  const code = codeIn('src');
  expect(Object.keys(dependencies).filter((name) => !isNamedIn(code, name))).toEqual([]);
});

it('has no development dependency that nothing loads or runs', () => {
  const code = codeIn('src', 'scripts', 'test', 'bench', 'templates');
  const isRun = (name: string) =>
    Object.keys(readJson(bundledPath('node_modules', name, 'package.json')).bin ?? {}).some(
      (command) => Object.values(scripts).join(' ').includes(`${command} `) || isNamedIn(code, command),
    );
  const unused = Object.keys(devDependencies)
    .map((name) => name.replace('@types/', ''))
    .filter((name) => name !== 'node' && !isNamedIn(code, name) && !isRun(name));
  expect(unused).toEqual([]);
});

it('names no registry in its lock file', () => {
  expect(readFileSync(bundledPath('package-lock.json'), 'utf8')).not.toContain('"resolved"');
});
