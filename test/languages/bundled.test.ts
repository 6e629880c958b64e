// What versedeck ships in other languages must keep up with its English.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { argumentsOf, bundledLanguages, Message, messagesIn } from '../../src/core/messages.js';
import { bundledPath, fileTypeAt } from '../../src/core/paths.js';
import { loadDeck } from '../../src/deck/load.js';
import { findPhrasebook } from '../../src/deck/phrasebook.js';
import { KINDS } from '../../src/kinds/index.js';
import { namesIn } from '../../src/rules/language.js';
import { filesIn, readJson } from '../support/scratch.js';

const read = (...path: string[]) => readFileSync(bundledPath(...path), 'utf8');
const kinds = KINDS.map(({ name }) => name);
const shippedKinds = kinds.filter((kind) => fileTypeAt(bundledPath('content', kind)));
const others = bundledLanguages().slice(1);

it('ships Spanish', () => expect(others).toContain('es'));

describe.each(others)('%s', (tag) => {
  it.each(['', ...kinds])('has each message of templates/%s, with the same values', (kind) => {
    // Any message may use the deck's names, or leave them out.
    const names = shippedKinds.includes(kind)
      ? Object.keys(namesIn(loadDeck(bundledPath('content', kind)).loaded!.deck))
      : [];
    const valuesIn = (language: string) => {
      const path = ['templates', kind, 'locales', `${language}.yaml`];
      const texts = fileTypeAt(bundledPath(...path)) ? messagesIn(parse(read(...path))) : [];
      const valuesOf = (text) => argumentsOf(new Message(text, language))!.filter((name) => !names.includes(name));
      return Object.fromEntries(texts.map(([keys, text]) => [keys.join('.'), valuesOf(text).sort()]));
    };
    expect(valuesIn(tag)).toEqual(valuesIn('en'));
  });

  it.each(kinds)('has a rulebook of %s with the English one’s headings, items, rows, blocks and figures', (kind) => {
    const outline = (name: string) =>
      read('templates', kind, name).match(
        /^(?:#+ |- |\d\. |\||\{\{[#/](?!if)\w+|\{\{(?:show|book|hand|combination|extend|laydown|ruling|qr)\w*)/gm,
      );
    const numbers = (name: string) =>
      new Set(
        read('templates', kind, name)
          .match(/\b(?:rules|hands|books|spoken)\.[\w.]+/g)
          ?.filter((path) => !/\.$/.test(path)),
      );
    expect(outline(`rulebook.${tag}.md`)).toEqual(outline('rulebook.md'));
    expect(numbers(`rulebook.${tag}.md`)).toEqual(numbers('rulebook.md'));
  });

  it.each(shippedKinds)('has every phrase of content/%s, and none that has gone', (kind) => {
    const NOT_WORDS =
      'id kind translation numbering back guide colour symbol emblem ref category heart book books of difficulty';
    const phrasesOf = (...folder: string[]) =>
      filesIn(bundledPath(...folder))
        .filter((name) => /^[^/]+\.yaml$/.test(name))
        .flatMap((name) => messagesIn(parse(read(...folder, name))).map(([path, text]) => ({ path, text })))
        // The deck keeps its title. Excerpts are given for each translation, and colours for each difficulty.
        .filter(({ path }) => path.join() !== 'title' && !['text', 'difficulties'].includes(path.at(-2)!))
        .map(({ path, text }) => [path.findLast((key) => !/^\d+$/.test(key))!, text])
        .filter(([field]) => !NOT_WORDS.split(' ').includes(field))
        .map((phrase) => phrase.join(': '));
    const translated = messagesIn(findPhrasebook(kind, tag)).map(([path]) => path.join(': '));
    const [shipped, stored] = [phrasesOf('content', kind), phrasesOf('test', 'content', 'format-1', kind)];
    expect(shipped.filter((phrase) => !translated.includes(phrase))).toEqual([]);
    expect(translated.filter((phrase) => !shipped.includes(phrase) && !stored.includes(phrase))).toEqual([]);
  });

  it('keeps each reason to the length that swords.yaml asks for', () => {
    const reasons = Object.values(findPhrasebook('cut-your-heart', tag)!.reason!);
    expect(reasons.filter((reason) => reason.length > 56)).toEqual([]);
  });

  it('is an entry point of the package', () => {
    expect(readJson(bundledPath('package.json')).exports).toHaveProperty([`./rules/${tag}`]);
  });
});
