import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { bundledPath } from '../../src/core/paths.js';
import { loadDeck, printedCards } from '../../src/deck/load.js';
import { check } from '../../src/pipeline/check.js';
import { site } from '../../src/pipeline/site.js';
import { copyDeck, scratch, writeFiles } from '../support/scratch.js';

function deckWith(locales: Record<string, string>, files = {}) {
  const folder = scratch({
    'deck.yaml': 'kind: verse-cards\ntitle: Mine\n',
    'cards.yaml': '- ref: John 3:16\n',
    ...files,
  });
  writeFiles(join(folder, 'templates/locales'), locales);
  return folder;
}

describe('a deck’s own messages', () => {
  it('lie over the bundled ones, its language’s over its English', () => {
    const { loaded, diagnostics } = loadDeck(
      deckWith(
        {
          'en.yaml': '\ufeffsite:\r\n  verses: { next: Onward, previous: Back }\r\n',
          'pt.yaml': "site: { verses: { next: Seguinte, allPages: '{count, number} páginas' } }",
          'pt-BR.yaml': 'site: { verses: { next: Próxima } }',
        },
        {
          'deck.yaml': 'kind: verse-cards\ntitle: Mine\ntranslation: XYZ\nnotice: Ours.\nlanguage: pt-BR\n',
          'cards.yaml': '- { ref: John 3:16, text: Placeholder words }\n',
        },
      ),
    );
    expect(diagnostics).toMatchObject([{ code: 'unverified-text' }]);
    const said = ['next', 'allPages', 'previous', 'first'].map((key) =>
      loaded!.say(`site.verses.${key}`, { count: 12000 }),
    );
    expect(said).toEqual(['Próxima', '12.000 páginas', 'Back', 'First page']);
  });

  it.each([
    ['nxt: On', 'unknown-message', 'Did you mean `next`?'],
    ['next: { one: On }', 'unknown-message', '`site.verses.next` is a message'],
    ["allPages: 'All {count'", 'bad-message', 'All {count} pages'],
    ["allPages: '{count, plural, one {#}}'", 'bad-message', '`other`'],
    ["allPages: '{count, number, ::currency/X}'", 'bad-message', 'All {count} pages'],
    ["range: '{first, date}'", 'bad-message', '{first} to {last}'],
    ["allPages: 'All {cuont}'", 'unknown-argument', 'Did you mean `count`?'],
    ["allPages: '{count, plural, other {{next}}}'", 'unknown-argument', '`count`'],
    ["next: '{page}'", 'unknown-argument', 'no values'],
    ['allPages: {count}', 'bad-value', 'in quotes'],
    ['next: 2', 'needs-quotes', 'quotes'],
    ['allPages: {count} pages', 'yaml-syntax', 'in quotes'],
  ])('`%s` is an error at its line', async (line, code, hint) => {
    const folder = deckWith({ 'en.yaml': `site:\n  verses:\n    ${line}\n` });
    const file = join(folder, 'templates/locales/en.yaml');
    expect(await check(folder)).toMatchObject({
      ok: false,
      diagnostics: [{ file, line: 3, code, hint: expect.stringContaining(hint) }],
    });
  });

  it.each([
    ['en.yml', 'site: {}', 'error', 'misnamed-file'],
    ['fr.yaml', 'site: {}', 'warning', 'unused-file'],
    ['en.yaml', 'calibration: { title: Done. }', 'warning', 'unused-message'],
  ])('%s with `%s` is not passed over in silence', async (name, text, severity, code) => {
    expect((await check(deckWith({ [name]: text }))).diagnostics).toMatchObject([{ severity, code }]);
  });

  it('may not come from outside the deck', () => {
    const folder = deckWith({});
    const outside = scratch({ 'en.yaml': 'site: { verses: { next: Elsewhere } }' });
    mkdirSync(join(folder, 'templates/locales'), { recursive: true });
    symlinkSync(join(outside, 'en.yaml'), join(folder, 'templates/locales/en.yaml'));
    const { loaded, diagnostics } = loadDeck(folder);
    expect([diagnostics.map(({ code }) => code), loaded!.say('site.verses.next')]).toEqual([
      ['outside-folder'],
      'Next',
    ]);
  });

  it.each(['', 'bible-cards', 'logos-66', 'cut-your-heart'])(
    'may start as a copy of templates/%s/locales/en.yaml',
    (kind) => {
      const folder = copyDeck(kind || 'verse-cards', scratch());
      const text = readFileSync(bundledPath('templates', kind, 'locales/en.yaml'));
      writeFiles(folder, { 'templates/locales/en.yaml': text });
      expect(loadDeck(folder).diagnostics.filter(({ code }) => code !== 'unused-message')).toEqual([]);
    },
  );
});

describe('a deck’s own wording of the rules', () => {
  async function reworded(id: string, messages: string) {
    const [folder, out] = [copyDeck(id, scratch()), scratch()];
    writeFiles(folder, { 'templates/locales/en.yaml': messages });
    expect((await site(folder, { out })).diagnostics).toEqual([]);
    return { folder, page: (name: string) => readFileSync(join(out, id, `${name}.html`), 'utf8') };
  }

  it('names a hand on its cards, and in its rulebook and pages', async () => {
    const { folder, page } = await reworded('bible-cards', 'rules: { hands: { harmony: { name: Accord } } }');
    expect(JSON.stringify(printedCards(loadDeck(folder).loaded!).references)).toContain('"name":"Accord"');
    for (const name of ['rules', 'ranks', 'hands']) {
      expect(page(name), name).toContain('Accord');
      expect(page(name), name).not.toMatch(/Harmony(?! Line)/);
    }
  });

  it('describes a need in its rulebook and pages, each of which has only its own tool’s messages', async () => {
    const { page } = await reworded('logos-66', "rules: { needs: { run: 'a ladder of {size}' } }");
    for (const name of ['rules', 'objectives', 'tracker', 'lay-down'])
      expect(page(name), name).toContain('a ladder of');
    expect(page('tracker')).toContain('site.players.add');
    expect(page('tracker')).not.toMatch(/site\.(lay-down|practice|frame)|rules\.errors/);
  });
});
