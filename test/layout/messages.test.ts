import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { describe, expect, it } from 'vitest';
import { bundledPath } from '../../src/core/paths.js';
import { copyDeck, scratch, writeFiles } from '../support/scratch.js';
import { layOut, runsOf, withTemplates } from './support.js';

function logosWith(files: Record<string, string>) {
  const folder = copyDeck('logos-66', scratch());
  writeFiles(folder, files);
  const { cards, diagnostics } = layOut(folder);
  return {
    wordsOn: (id) => runsOf(cards.find((card) => card.id === id).front).map(({ text }) => text),
    problems: diagnostics.map(({ file, line, code }) => `${basename(file)}:${line} ${code}`),
  };
}
const overriding = (message) => logosWith({ 'templates/locales/en.yaml': `cards:\n  ${message}\n` });
const bookFace = (...items) => ({
  'templates/cards.yaml': `faces:\n  book:\n${items.map((item) => `    - { ${item}, size: 9pt }\n`).join('')}`,
});

describe('a message on a card', () => {
  it("takes its plural from the card's field", () => {
    const { wordsOn } = logosWith({});
    expect(wordsOn('Matt')).toContain('28 chapters');
    expect(wordsOn('Jude')).toContain('1 chapter');
  });

  it('is as the deck words it', () => {
    const { wordsOn } = overriding("chapters: '{chapters, plural, =1 {One part} other {# parts}}'");
    expect(wordsOn('Matt')).toContain('28 parts');
    expect(wordsOn('Jude')).toContain('One part');
  });

  it.each([
    ['text-too-long', `anyBook: ${'Any book at all '.repeat(9)}`],
    ['missing-glyph', 'anyBook: 愛'],
    ['missing-glyph', 'anyBook: כל ספר'],
  ])("is blamed at the deck's own line for %s", (code, message) => {
    expect(overriding(message).problems).toEqual([`en.yaml:2 ${code}`]);
  });

  it("is reworded, and stands among other words in a deck's template, as the manual shows", () => {
    const [, section] = readFileSync(bundledPath('docs', 'template-reference.md'), 'utf8').split('## Messages');
    const [messages, template] = Array.from(section.matchAll(/```yaml\n([^`]+)```/g), ([, yaml]) => yaml);
    const { wordsOn, problems } = logosWith({
      'templates/locales/en.yaml': messages,
      'templates/cards.yaml': template,
    });
    expect(problems).toEqual([]);
    expect([wordsOn('Mark'), wordsOn('Jude')]).toEqual([['Mark: 16 chapters'], ['Jude: A single chapter']]);
  });

  it('is reported where a template names one that there is not', () => {
    expect(logosWith(bookFace("text: '{cards.chapter}'")).problems).toEqual(['cards.yaml:3 unknown-message']);
    const { diagnostics } = withTemplates({ 'cards.yaml': "faces:\n  front: [{ text: '{cards.x}', size: 9pt }]\n" });
    expect(diagnostics).toMatchObject([{ code: 'unknown-message', line: 2 }]);
  });

  it('is not needed by a template that writes its own words and plurals', () => {
    const face = bookFace("text: '{chapters} caps.', unless: oneChapter", "text: '1 cap.', when: oneChapter");
    const { wordsOn } = logosWith(face);
    expect([wordsOn('Mark'), wordsOn('Jude')]).toEqual([['16 caps.'], ['1 cap.']]);
  });
});
