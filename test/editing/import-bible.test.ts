import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { loadDeck } from '../../src/deck/load.js';
import { check, importBible, importCards } from '../../src/index.js';
import { command } from '../support/cli.js';
import { scratch, snapshot } from '../support/scratch.js';
import { codesOf, dataOf, deckWith, PLAIN, shipped, textOf } from './decks.js';

const zefania = ({ name = 'Mine', language = 'GER', words = 'Jesus weinte.' } = {}) => `<?xml version="1.0"?>
<XMLBIBLE><INFORMATION><title>Meine Bibel</title><identifier>${name}</identifier><language>${language}</language>
<rights>Gemeinfrei</rights></INFORMATION><BIBLEBOOK bnumber="43" bname="Johannes"><CHAPTER cnumber="11">
<VERS vnumber="35">${words}</VERS></CHAPTER></BIBLEBOOK></XMLBIBLE>`;
const USFM = '\\id JHN\n\\c 11\n\\p\n\\v 35 Jesús lloró.\n';
const USX =
  '<usx><book code="JHN"/><chapter number="11"/><para style="p"><verse number="35"/>Jesús lloró.</para></usx>';

function fileOf(content: string | Uint8Array, name = 'bible.xml') {
  const file = join(scratch(), name);
  writeFileSync(file, content);
  return file;
}

const zipOf = (files: Record<string, string>) =>
  fileOf(zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]))), 'b.zip');
const wept = (deck = PLAIN) => deckWith('- John 11:35\n', deck);
const cardsOf = (folder: string) =>
  (loadDeck(folder).loaded!.deck as any).cards.map(({ reference, text }) => `${reference} ${text}`);

describe('importing a Bible', () => {
  const tobit =
    '<BIBLEBOOK bnumber="69" bname="Tobit"><CHAPTER cnumber="1"><VERS vnumber="1">A</VERS></CHAPTER></BIBLEBOOK>';
  const osis = (id: string) => `<verse osisID="${id}">Words.</verse>`;
  it.each([
    ['Tobit', () => fileOf(zefania().replace('</XMLBIBLE>', `${tobit}</XMLBIBLE>`))],
    ['Tob', () => fileOf(`<osis><osisText>${osis('Tob.1.1')}${osis('John.11.35')}</osisText></osis>`)],
    ['TOB', () => zipOf({ 'a.usx': USX, 'b.usx': USX.replace('JHN', 'TOB') })],
    ['TOB', () => zipOf({ 'a.usfm': USFM, 'b.usfm': USFM.replace('JHN', 'TOB'), 'c.usfm': '\\id FRT\n\\p Preface' })],
  ])('names %s, which is outside the 66 books', async (name, file) => {
    const { diagnostics } = await importBible(wept(), file());
    const said = diagnostics.filter(({ code }) => code === 'other-books').map(({ message }) => message);
    expect(said).toEqual([`It has 1 book outside the 66, which no card can quote: \`${name}\`.`]);
  });

  it.each([
    ['john', 'بَكَى يَسُوعُ.', 'ar'],
    ['john', '\\w Иисус|strong="G24240" x-morph="Gr,N,,,,,NMS,"\\w* прослезился.', 'ru'],
    ['ukr-john', 'І закапали сльози Ісусові.', 'uk'],
    ['john', '耶稣哭了。', 'zh'],
    ['chi-john', '耶穌哭了。', 'zh-Hant'],
    ['john', '涙を流された。', 'ja'],
    ['john', 'Jesús lloró.', 'en'],
  ])('takes %s.usfm, with the words %s, to be in %s', async (name, words, language) => {
    const file = fileOf(USFM.replace('Jesús lloró.', words), `${name}.usfm`);
    const result = await importBible(wept(), file, { dryRun: true });
    expect(result.bible?.language).toBe(language);
    expect(codesOf(result)).toContain('warning no-language');
  });

  it('reads its files again only when they have changed', async () => {
    const folder = wept();
    await importBible(folder, fileOf(USFM, 'john.usfm'));
    const opened = () => loadDeck(folder).loaded!.bible!.translation;
    expect(opened()).toBe(opened());
    writeFileSync(join(folder, 'bible/43-JHN.usfm'), USFM.replace('lloró', 'llamó'));
    expect(cardsOf(folder)).toEqual(['John 11:35 Jesús llamó.']);
  });

  it('sets the deck from the file, and keeps its comments', async () => {
    const folder = wept(`# Ours\n${PLAIN}translation: kjv # for now\n`);
    const { diagnostics, bible } = await importBible(folder, fileOf(zefania()));
    const settings = { translation: 'Mine', language: 'de', usfm: 'bible', notice: 'Meine Bibel: Gemeinfrei' };
    expect([diagnostics, bible]).toEqual([[], { ...settings, format: 'Zefania', books: 1, verses: 1 }]);
    expect(dataOf(folder, 'deck.yaml')).toMatchObject({ ...settings, numbering: 'kjv' });
    expect(textOf(folder, 'deck.yaml')).toMatch(/^# Ours\n[\s\S]*Mine # for now\n/);
    expect(cardsOf(folder)).toEqual(['Johannes 11,35 Jesus weinte.']);
  });

  it('lets options say what the file does not, and tells what nobody has said', async () => {
    const [folder, file] = [wept(), fileOf(USX, 'Propia.usx')];
    const bare = await importBible(folder, file, { dryRun: true });
    expect([bare.bible?.translation, ...codesOf(bare)]).toEqual(['Propia', 'warning no-language', 'warning no-notice']);
    expect((await importBible(folder, fileOf(USX, 'spa-bp.usx'), { dryRun: true })).bible?.language).toBe('es');
    const told = await importBible(folder, file, { translation: 'BP', language: 'spa', notice: 'Libre.' });
    expect(told).toMatchObject({ diagnostics: [], bible: { translation: 'BP', language: 'es', notice: 'Libre.' } });
  });

  it.each(['KJV', 'The King James Bible', 'bsb'])('gives %s a name of its own', async (name) => {
    const [folder, file] = [wept(), fileOf(zefania({ name, language: 'ENG' }))];
    expect((await importBible(folder, file)).bible?.translation).toBe(`${name}-imported`);
    expect(await check(folder)).toMatchObject({ ok: true, diagnostics: [] });
    await expect(importBible(folder, file, { translation: name })).rejects.toThrow(/would pass for/);
  });

  it("reads eBible.org's .zip of USFM", async () => {
    const page = `<html lang="es"><title>Biblia Propia </title><div class="toc"><a href="https://ebible.org/spabp">x</a>
      <p>copyright © 2020 <a href="x">Una Sociedad</a><br />Language</p>`;
    const folder = wept();
    const { bible } = await importBible(folder, zipOf({ '73-JHNspabp.usfm': USFM, 'copr.htm': page, 'keys.asc': 'x' }));
    const notice = 'Biblia Propia: copyright © 2020 Una Sociedad';
    expect(bible).toMatchObject({ translation: 'spabp', language: 'es', notice, format: 'USFM' });
    expect(textOf(folder, 'bible/43-JHN.usfm')).toBe(USFM);
  });

  it('reads a folder or a .zip of USX, with its metadata', async () => {
    const metadata = `<DBLMetadata><identification><name>Propia</name><abbreviation>BP</abbreviation></identification>
      <language><iso>spa</iso><name>Spanish</name></language><copyright><p>© Una</p><p>Sociedad</p></copyright></DBLMetadata>`;
    const files = { 'metadata.xml': metadata, 'release/USX_1/JHN.usx': USX, '__MACOSX/._JHN.usx': '\0' };
    for (const source of [scratch(files), zipOf(files)]) {
      const folder = wept();
      const { bible } = await importBible(folder, source);
      expect(bible).toMatchObject({ translation: 'BP', language: 'es', notice: 'Propia: © Una Sociedad' });
      expect(cardsOf(folder)).toEqual(['Juan 11:35 Jesús lloró.']);
    }
  });

  it.each([
    ['windows-1251', 'Иисус прослезился.'],
    ['iso-8859-1', 'Jesús lloró.'],
    ['utf-16', 'Иисус прослезился.'],
  ])('reads a file in %s', async (encoding, words) => {
    const xml = zefania({ words }).replace('?>', ` encoding="${encoding}"?>`);
    const folder = wept();
    await importBible(folder, fileOf(iconv.encode(xml, encoding)));
    expect(cardsOf(folder)).toEqual([`Johannes 11,35 ${words}`]);
  });

  it('keeps each card its verse, and names a card whose verse the Bible lacks', async () => {
    const folder = deckWith('- Jonás 2:10\n', `${PLAIN}translation: rv1909\nnumbering: own\n`);
    const { ok, diagnostics } = await importBible(folder, fileOf(zefania()));
    expect([ok, dataOf(folder), dataOf(folder, 'deck.yaml').numbering]).toEqual([true, ['Jonás 2:10'], 'rv1909']);
    expect(diagnostics).toMatchObject([{ severity: 'warning', entry: { index: 0 } }]);
  });

  it("gives an empty deck the Bible's own numbers", async () => {
    const folder = deckWith('[]\n', `${PLAIN}numbering: kjv\n`);
    await importBible(folder, fileOf(zefania()));
    expect(dataOf(folder, 'deck.yaml').numbering).toBe('own');
  });
});

describe("the user's files", () => {
  it('are untouched by a dry run, and by a refusal', async () => {
    const folder = wept();
    const before = snapshot(folder);
    expect((await importBible(folder, fileOf(zefania()), { dryRun: true })).ok).toBe(true);
    const refused = {
      'bad-xml': fileOf(zefania().slice(0, -30)),
      'not-a-bible': fileOf('John 3:16'),
      'bad-zip': fileOf('PK\x03\x04 cut short'),
      'duplicate-book': zipOf({ 'a.usfm': USFM, 'b.usx': USX }),
      'too-large': zipOf(Object.fromEntries(Array.from({ length: 5001 }, (_, index) => [`${index}.txt`, '']))),
    };
    for (const [code, file] of Object.entries(refused)) {
      expect(codesOf(await importBible(folder, file))).toEqual([`error ${code}`]);
    }
    expect((await importBible(folder, fileOf(zefania()), { translation: 'x'.repeat(61) })).ok).toBe(false);
    expect(snapshot(folder)).toEqual(before);
    await expect(importBible(shipped('logos-66'), fileOf(zefania()))).rejects.toThrow(/has no verses/);
  });

  it('are replaced only on request, and another Bible gets another folder', async () => {
    const [folder, file] = [wept(), fileOf(zefania())];
    await importBible(folder, file);
    const first = snapshot(folder);
    expect([(await importBible(folder, file)).ok, snapshot(folder)]).toEqual([true, first]);
    writeFileSync(join(folder, 'bible/43-JHN.usfm'), USFM);
    await expect(importBible(folder, file, { dryRun: true })).rejects.toThrow(/43-JHN.usfm exists/);
    await importBible(folder, file, { force: true });
    expect(snapshot(folder)).toEqual(first);
    await importBible(folder, fileOf(zefania({ name: 'Other', words: 'Er weinte.' })));
    expect([dataOf(folder, 'deck.yaml').usfm, ...cardsOf(folder)]).toEqual(['bible-2', 'Johannes 11,35 Er weinte.']);
    expect(textOf(folder, 'bible/43-JHN.usfm')).toContain('Jesus weinte.');
  });
});

describe('the right command', () => {
  it.each(['bible/john.xml', 'bible'])('is told to a deck whose usfm is %s, and mends it', async (usfm) => {
    const folder = wept(`${PLAIN}translation: Ours\nusfm: ${usfm}\nnotice: Test text.\n`);
    cpSync(fileOf(zefania({ language: 'ENG' })), join(folder, 'bible/john.xml'));
    const message = expect.stringContaining('Zefania');
    const hint = expect.stringMatching(/versedeck import .* --bible/);
    expect((await check(folder)).diagnostics).toMatchObject([{ code: 'not-usfm', line: 4, message, hint }]);
    await importBible(folder, join(folder, usfm));
    expect(await check(folder)).toMatchObject({ ok: true, diagnostics: [] });
    expect(dataOf(folder, 'deck.yaml')).toMatchObject({ translation: 'Ours', notice: 'Test text.' });
    expect(existsSync(join(folder, 'bible/john.xml'))).toBe(true);
  });

  it('is told to a plain import of a Bible', async () => {
    for (const file of [fileOf(zefania()), fileOf(USFM, 'john.txt'), zipOf({ 'JHN.usx': USX })]) {
      await expect(importCards(wept(), file)).rejects.toMatchObject({ hint: expect.stringContaining('--bible') });
    }
  });

  it('says what it did, and refuses flags that do not belong', async () => {
    const [folder, file] = [wept(), fileOf(zefania())];
    expect((await command(folder, ['import', folder, file, '--bible'])).stdout).toContain(
      '1 verse in 1 book from Zefania',
    );
    expect((await command(folder, ['import', folder, file, '--bible', '--sheet', 'x'])).stderr).toContain('--sheet');
    expect((await command(folder, ['import', folder, file, '--language', 'de'])).stderr).toContain('It is for --bible');
  });
});
