import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { bundledPath } from '../../src/core/paths.js';
import { KINDS } from '../../src/kinds/index.js';
import { filesIn } from '../support/scratch.js';

const sources = filesIn(bundledPath('src')).filter((file) => !file.startsWith('rules/'));

const filesWith = (pattern: RegExp) =>
  sources.filter((file) => pattern.test(readFileSync(bundledPath('src', file), 'utf8')));

describe.each(KINDS.map(({ name }) => name))('%s', (name) => {
  it('is named by no code but the kinds, their list and the rules', () => {
    // As `logos-66`, `logos66`, `Logos66` or `LOGOS_66`. Words for people, which have a space, may name a game.
    // A name that is a word of English counts only in quotes, or as the start of a type's name.
    // A key does not: Tabletop Simulator has one called `CustomDeck`.
    const asWord = `['"]${name}['"]|${name}(?:Deck|Card)(?!:)`;
    const naming = filesWith(
      new RegExp(name.includes('-') ? name.replaceAll('-', '[-_]?') : `${asWord}|/${name}/`, 'i'),
    );
    expect(naming.filter((file) => !/^kinds\/[^/]+\//.test(file))).toEqual(['kinds/index.ts']);
  });

  it('is imported by the list alone', () => {
    const importing = filesWith(new RegExp(`(?<!rules)/${name}/`));
    expect(importing.filter((file) => !file.startsWith(`kinds/${name}/`))).toEqual(['kinds/index.ts']);
  });
});
