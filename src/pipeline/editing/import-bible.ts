import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { badInput, diagnosticOf, wrongCall } from '../../core/error.js';
import { listFolder, readText, startOf } from '../../core/files.js';
import { fileTypeAt, realPath, userPath } from '../../core/paths.js';
import { type Diagnostic, hasErrors, warning } from '../../core/problem.js';
import { quote } from '../../core/wording.js';
import { type Batch, type ForceOptions, notOurs } from '../../core/writes/batch.js';
import { languageInName, languageTag, nameFrom, noticeFrom } from '../../deck/bible-import/credits.js';
import type { PublishedBible } from '../../deck/bible-import/index.js';
import { Draft } from '../../deck/edit/draft.js';
import { References } from '../../deck/edit/references.js';
import { adoptTranslation } from '../../deck/edit/translation.js';
import { quotesVerses } from '../../deck/fields.js';
import { type LoadedDeck, loadDeck } from '../../deck/load.js';
import { USFM_NAME } from '../../deck/usfm.js';
import { kindOf } from '../../kinds/index.js';
import { BOOK_IDS } from '../../rules/books.js';
import { sum } from '../../rules/lists.js';
import { findBundled } from '../../scripture/bundled.js';
import { translationFromUsfm } from '../../scripture/usfm/index.js';
import { likelyLanguage } from '../likely-language.js';
import type { Outcome } from '../load.js';
import { editableDeck, type Snapshot, saveTexts, takeSnapshot } from './deck-files.js';
import { changedOnDisk, type EditResult } from './edit.js';
import { atOneGo, judge } from './judge.js';

export interface ImportBibleOptions extends ForceOptions {
  /** Its short name. By default the initials or the title in its files. */
  readonly translation?: string;
  /** A language tag, such as `pt-BR`. By default that in its files. */
  readonly language?: string;
  /** The credit that its publisher asks for. By default the rights in its files. */
  readonly notice?: string;
  /** Reads and checks it all, but saves nothing. */
  readonly dryRun?: boolean;
}

/** What deck.yaml says of the Bible. */
interface BibleSettings {
  readonly translation: string;
  readonly language: string;
  readonly notice?: string;
  /** The folder of its files, in the deck's. */
  readonly usfm: string;
}

export interface ImportedBible extends BibleSettings {
  readonly format: 'OSIS' | 'USX' | 'USFX' | 'Zefania' | 'USFM';
  readonly books: number;
  /** Those that a card can quote. Joined verses count as one. */
  readonly verses: number;
}

export interface ImportBibleResult extends Outcome {
  /** Unless it is refused. */
  readonly bible?: ImportedBible;
}

interface InstallOptions extends ImportBibleOptions {
  /** The same translation, imported again with other words, gets a new folder in place of its old one. */
  readonly keepsOld?: boolean;
}

export interface Installed extends EditResult, Pick<ImportBibleResult, 'bible'> {}

/** Makes a Bible in OSIS, USX, USFX, Zefania or USFM the deck's translation. `file` may be a folder or a .zip. */
export async function importBible(
  dir: string,
  file: string,
  options: ImportBibleOptions = {},
): Promise<ImportBibleResult> {
  checkOptions(options);
  const path = userPath(file);
  if (!existsSync(path)) throw badInput(`There is no file ${path}.`, 'Check its name, and the folder that it is in.');
  const { folder, diagnostics: notes } = editableDeck(dir);
  const { readPublishedBible } = await import('../../deck/bible-import/index.js');
  try {
    const { ok, diagnostics, bible } = await installBible(
      takeSnapshot(folder),
      path,
      readPublishedBible(path),
      options,
    );
    return { ok, diagnostics: [...notes, ...diagnostics], ...(bible && { bible }) };
  } catch (cause) {
    return { ok: false, diagnostics: [...notes, diagnosticOf(cause, startOf(path))] };
  }
}

function checkOptions({ translation, language }: ImportBibleOptions): void {
  const bundled = translation === undefined ? undefined : findBundled(translation);
  if (bundled) {
    const message = `With the name ${quote(translation)}, these words would pass for the bundled ${bundled.name}.`;
    throw wrongCall(message, 'Give --translation another name, or leave it out.');
  }
  if (language !== undefined && !languageTag(language)) {
    throw wrongCall(`${quote(language)} is not a language tag.`, 'Write one such as en, es or pt-BR.');
  }
}

/** `path` is only a name: the Bible has been read. */
export async function installBible(
  snapshot: Snapshot,
  path: string,
  published: PublishedBible,
  options: InstallOptions,
): Promise<Installed> {
  const { folder, texts, version } = snapshot;
  const refused = (diagnostics: Diagnostic[]): Installed => ({ ok: false, diagnostics, changes: [], version });
  const before = loadDeck(folder, { overrides: texts });
  if (!before.loaded) return refused(before.diagnostics);
  const kind = kindOf(before.loaded.deck);
  if (!kind.lists.some(quotesVerses)) {
    throw badInput(`${before.loaded.deck.title} has no verses, so it needs no Bible.`, 'Name a deck of another kind.');
  }
  const { settings, warnings } = settingsFor(before.loaded, path, published, options);
  const files = Array.from(published.texts, ([name, text]) => ({ file: join(folder, settings.usfm, name), text }));
  const { translation } = translationFromUsfm(files, { id: settings.translation, language: settings.language });
  const draft = new Draft(kind, before.loaded, new References(before.loaded), texts);
  adoptTranslation(draft, translation, settings);
  const written = draft.write();
  const after = loadDeck(folder, { overrides: { ...texts, ...written }, usfm: files });
  const at = startOf(join(folder, 'deck.yaml'));
  const notes = draft.notes.map((note): Diagnostic => ({ ...at, severity: 'warning', ...note }));
  const diagnostics = [...published.warnings, ...warnings, ...notes, ...(await atOneGo(judge(before, after, draft)))];
  if (hasErrors(diagnostics)) return refused(diagnostics.filter((each) => hasErrors([each])));

  const writeBooks = bookWriter(folder, settings.usfm, published.texts, options);
  const saved = options.dryRun ? { diagnostics: [], version } : await saveTexts(snapshot, written, writeBooks);
  if (!saved) return changedOnDisk(folder);
  const counts = BOOK_IDS.map((book) => translation.verses(book).filter(({ flaw }) => !flaw).length).filter(Boolean);
  const bible = { ...settings, format: published.format, books: counts.length, verses: sum(counts) };
  const changes = Object.entries(written).map(([file, after]) => ({ file, before: texts[file] ?? '', after }));
  return { ok: true, diagnostics: [...diagnostics, ...saved.diagnostics], changes, version: saved.version, bible };
}

function settingsFor(
  { folder, settings, language: deckLanguage }: LoadedDeck,
  path: string,
  { credits, texts }: PublishedBible,
  options: InstallOptions,
): { settings: BibleSettings; warnings: Diagnostic[] } {
  const old = settings as Partial<BibleSettings>;
  // A deck that names this very file has said what it is.
  const isNamed = old.usfm !== undefined && realPath(resolve(folder, old.usfm)) === realPath(path);
  const own = isNamed && !findBundled(old.translation ?? 'kjv') ? old.translation : undefined;
  const translation = options.translation?.trim() ?? own ?? nameFrom(credits, path);
  const isSame = translation === old.translation;
  const kept = isNamed || isSame ? old : {};
  const language = languageTag(options.language) ?? kept.language ?? languageTag(credits.language);
  const likely = likelyLanguage(sampleOf(texts), languageInName(path) ?? deckLanguage);
  const notice = (options.notice ?? kept.notice ?? noticeFrom(credits, translation)) || undefined;
  const lacks = (code: string, message: string, hint: string): Diagnostic =>
    warning(startOf(path), code, message, hint);
  const warnings = [
    !language &&
      lacks(
        'no-language',
        `It does not say what language it is in, so it is taken for ${quote(likely)}.`,
        'If it is in another, correct `language` in deck.yaml, or import it again with --language.',
      ),
    !notice &&
      lacks(
        'no-notice',
        'It gives no notice of its rights that a card could carry.',
        'Make sure that you may print it, and put any credit that its publisher asks for in deck.yaml, as `notice`.',
      ),
  ].filter((each) => typeof each === 'object');
  const hasFolder = isSame && !isNamed && !options.keepsOld && /^[\w-]+$/.test(old.usfm ?? '');
  const usfm = hasFolder ? String(old.usfm) : freeFolder(folder, options.keepsOld ? texts : undefined);
  return { settings: { translation, usfm, language: language ?? likely, notice }, warnings };
}

/** The last words of each book, without USFM's markers and attributes, which are Latin in any Bible. */
function sampleOf(texts: PublishedBible['texts']): string {
  return Array.from(texts.values(), (usfm) => usfm.slice(-2000).replace(/\\\S+|\|[^\\]*/g, ' ')).join(' ');
}

/** A folder that holds these very `texts` and no more serves again. */
function freeFolder(deck: string, texts?: PublishedBible['texts']): string {
  const holdsThem = (folder: string): boolean =>
    fileTypeAt(folder) === 'folder' &&
    listFolder(folder).length === texts?.size &&
    [...texts].every(([name, text]) => readText(name, folder).value === text.normalize());
  let name = 'bible';
  for (let count = 2; fileTypeAt(join(deck, name)) && !holdsThem(join(deck, name)); count++) name = `bible-${count}`;
  return name;
}

/** Only the same translation, imported again, meets files in its folder. They may have been mended by hand. */
function bookWriter(
  deck: string,
  usfm: string,
  texts: PublishedBible['texts'],
  { force }: ForceOptions,
): (batch: Batch) => void {
  const folder = join(deck, usfm);
  const lost = listFolder(folder).filter(
    (name) => USFM_NAME.test(name) && readText(name, folder).value !== texts.get(name)?.normalize(),
  );
  if (lost.length > 0 && !force) throw notOurs(folder, lost);
  return (batch) => {
    for (const [name, text] of texts) batch.write(`${usfm}/${name}`, text);
    for (const name of lost) {
      batch.own(`${usfm}/${name}`);
      batch.remove(`${usfm}/${name}`);
    }
  };
}
