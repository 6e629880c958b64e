// A deck in a language that versedeck does not ship.
import { readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { loadDeck } from '../../src/deck/load.js';
import { build, check, site, translateDeck } from '../../src/index.js';
import { openDeck, textOf, webPage } from '../rulebook/support.js';
import { command } from '../support/cli.js';
import { getDocument } from '../support/pdfjs.js';
import { copyDeck, scratch, snapshot, writeFiles } from '../support/scratch.js';

function deckIn(language: string, files: Record<string, string> = {}) {
  const folder = join(scratch(), 'mine');
  writeFiles(folder, {
    'deck.yaml': `kind: verse-cards\ntitle: Versets\ntranslation: XYZ\nnotice: Notre texte.\nlanguage: ${language}\n`,
    'cards.yaml': '- { ref: John 11:35, text: Jésus pleura. }\n',
    ...files,
  });
  return folder;
}

const warningsOf = async (folder: string) =>
  (await check(folder)).diagnostics.filter(({ code }) => code !== 'unverified-text');
const fromRulebook = async (language: string, template: string, files = {}) =>
  textOf((await webPage(openDeck(deckIn(language, { 'templates/rulebook.md': template, ...files })))).html);

describe('`check`', () => {
  it('names, in one warning, only the parts that have English in them', async () => {
    const folder = copyDeck('logos-66', scratch());
    const settings = readFileSync(join(folder, 'deck.yaml'), 'utf8');
    writeFiles(folder, { 'deck.yaml': `language: fr\n${settings}` });
    const parts = "`), the cards, the box, the sheets' margins, the rulebook and the site.";
    expect(await warningsOf(folder)).toMatchObject([
      { code: 'untranslated', line: 1, message: expect.stringContaining(parts) },
    ]);

    const [warning] = await warningsOf(deckIn('fr'));
    expect(warning!.message).toContain("left in the notice, the box, the sheets' margins, the rulebook and the site.");
  });

  it('says nothing of a deck in a shipped language, whatever its region', async () => {
    for (const language of ['es-MX', 'ES', 'en-GB']) expect(await warningsOf(deckIn(language))).toEqual([]);
  });

  it('does not pass over a rulebook that is named for another language', async () => {
    const found = await warningsOf(deckIn('es', { 'templates/rulebook.fr.md': '# Règles' }));
    expect(found).toMatchObject([{ code: 'unused-file', hint: expect.stringContaining('rulebook.es.md') }]);
  });

  it('refuses a message that is given both with dots and in a section', async () => {
    const found = await warningsOf(
      deckIn('es', { 'templates/locales/es.yaml': 'box.glue: cola\nbox: { glue: goma }' }),
    );
    expect(found).toMatchObject([{ code: 'duplicate-message', line: 2 }]);
  });
});

describe('`translate`', () => {
  it('writes the two files that, once filled in, leave no English', async () => {
    const folder = deckIn('fr');
    const { stdout } = await command(folder, 'translate .');
    expect(stdout).toContain('\nbox.glue: "glue"\n');
    expect(stdout).toMatch(/Wrote templates.locales.fr\.yaml\.\nWrote templates.rulebook\.md\./);
    expect(await warningsOf(folder)).toMatchObject([
      { code: 'untranslated', message: expect.stringContaining('the rulebook') },
    ]);

    const starter = readFileSync(join(folder, 'templates/locales/fr.yaml'), 'utf8');
    writeFiles(folder, {
      'templates/locales/fr.yaml': starter.replace(/^# /gm, ''),
      'templates/rulebook.md': '# Règles\n\nLisez.',
    });
    expect(await warningsOf(folder)).toEqual([]);
  });

  it('never touches a file that is begun, and refuses an English deck', async () => {
    const folder = deckIn('pt-BR', {
      'templates/locales/pt.yaml': 'box.glue: cola',
      'templates/rulebook.md': 'Read the card.',
    });
    const before = snapshot(folder);
    const { files, untranslated } = await translateDeck(folder);
    expect([files, untranslated!.rulebook, snapshot(folder)]).toEqual([[], true, before]);
    expect(Object.keys(untranslated!.messages).filter((key) => /^box\.(glue|cards)$/.test(key))).toEqual(['box.cards']);
    await expect(translateDeck(deckIn('en'))).rejects.toThrow('in English');
  });
});

describe('a rulebook’s helpers', () => {
  it('count, order and list by the rules of Spanish', async () => {
    const counts =
      'Reparte {{spell 10}} cartas y {{spell 1 gender="feminine"}} más, {{count 2 "color"}}, {{count 1 "carta"}};';
    const lists =
      '{{ordinal 3 gender="feminine"}}; {{list (cards "Fe" "Amor" "Ira")}}; {{list (cards 7 8) "o"}}; {{thousands 31102}}';
    const text = await fromRulebook('es', `${counts} ${lists}`);
    expect(text).toMatch(
      /Reparte diez cartas y una más, 2\scolores, 1\scarta; tercera; Fe, Amor e Ira; 7 u 8; 31\.102/,
    );
    expect(await fromRulebook('es-MX', 'Son {{thousands 31102}}')).toContain('31,102');
  });

  it('choose among a language’s plural forms', async () => {
    const template = [1, 3, 5, 22].map((count) => `{{count ${count} "karta" "kart" few="karty"}}`).join(' ');
    expect(await fromRulebook('pl', template)).toMatch(/1\skarta 3\skarty 5\skart 22\skarty/);
  });

  it('stay English in a deck’s own rulebook that is English', async () => {
    expect(await fromRulebook('es', 'Deal {{spell 10}} cards to each player.')).toContain('Deal ten cards');
  });
});

it('lays a region’s messages over its language’s, and those over the bundled ones', () => {
  const files = {
    'templates/locales/es.yaml': 'box.glue: cola',
    'templates/locales/es-MX.yaml': 'site.frame.home: Casa',
  };
  const { say } = loadDeck(deckIn('es-MX', files)).loaded!;
  expect(['box.glue', 'site.frame.home', 'site.tool.undo'].map((key) => say(key))).toEqual([
    'cola',
    'Casa',
    'Deshacer',
  ]);
});

describe('the language that is stated', { timeout: 120_000 }, () => {
  async function stated(folder: string) {
    const out = scratch();
    await build(folder, { out, paper: 'a4', only: ['cards', 'rulebook'] });
    await site(folder, { out: join(out, 'site') });
    const ofPdf = async (name: string) => {
      const pdf = await getDocument({ data: new Uint8Array(readFileSync(join(out, 'mine', name))), verbosity: 0 })
        .promise;
      return (await pdf.getMetadata()).info.Language;
    };
    const page = (name: string) => readFileSync(join(out, 'site', 'mine', `${name}.html`), 'utf8');
    const ofPage = (name: string) => /<html lang="([^"]*)"/.exec(page(name))![1];
    return {
      out,
      page,
      tags: [await ofPdf('cards-a4.pdf'), await ofPdf('rulebook-a4.pdf'), ofPage('rules'), ofPage('verses')],
    };
  }

  it('is English for what is English, with the verses marked', async () => {
    const { out, page, tags } = await stated(
      deckIn('fr', { 'templates/rulebook.md': 'Say this to your leader: {{verse verses.[0]}}' }),
    );
    expect(tags).toEqual(['fr', 'en', 'en', 'en']);
    const pdf = await getDocument({ data: new Uint8Array(readFileSync(join(out, 'mine', 'rulebook-a4.pdf'))) }).promise;
    const { items } = await (await pdf.getPage(1)).getTextContent({ includeMarkedContent: true });
    const marked = items.map(({ str, type }) => str ?? (type === 'endMarkedContent' ? '>' : '<')).join('');
    expect(marked).toMatch(/leader: ?< ?Jésus pleura\.>/);
    expect(page('rules')).toMatch(/<span lang="fr">Jésus pleura/);
    expect(page('verses')).toMatch(/<p lang="fr" dir="ltr">.*Jésus pleura/);
  });

  it('is that in a rulebook’s name, however like English its words are', async () => {
    const folder = deckIn('pcm', { 'templates/rulebook.pcm.md': 'Make you read the verse and talk am.' });
    expect((await stated(folder)).tags.slice(1, 3)).toEqual(['pcm', 'pcm']);
  });

  it('is the deck’s for what it has in its language', async () => {
    expect((await stated(deckIn('es-MX'))).tags).toEqual(['es-MX', 'es-MX', 'es-MX', 'es-MX']);
    const folder = deckIn('fr', { 'templates/rulebook.md': 'Lisez le verset.' });
    renameSync(join(folder, 'templates/rulebook.md'), join(folder, 'templates/rulebook.fr.md'));
    expect((await stated(folder)).tags).toEqual(['fr', 'fr', 'fr', 'en']);
  });
});
