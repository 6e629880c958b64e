// Takes a deck as far into its language as versedeck can, and writes the files in which an editor does the rest.
import { join } from 'node:path';
import { stringify } from 'yaml';
import { badInput } from '../../core/error.js';
import { isEnglish, tagsOf } from '../../core/messages.js';
import { fileTypeAt } from '../../core/paths.js';
import { hasErrors } from '../../core/problem.js';
import { replaceFiles } from '../../core/writes/batch.js';
import { type LoadedDeck, loadDeck } from '../../deck/load.js';
import { LOCALES } from '../../deck/messages.js';
import { findPhrasebook, translateFiles } from '../../deck/phrasebook.js';
import type { Outcome } from '../load.js';
import { findRulebook } from '../rulebook-file.js';
import { findUntranslated, type Untranslated } from '../untranslated.js';
import { editableDeck, saveTexts, takeSnapshot } from './deck-files.js';
import type { EditOptions } from './edit.js';

export interface TranslateResult extends Outcome {
  /** The absolute path of each file changed or made. */
  readonly files: readonly string[];
  /** What is then left in English. Absent unless `ok`. */
  readonly untranslated?: Untranslated;
}

export async function translateDeck(
  dir: string,
  { dryRun }: Pick<EditOptions, 'dryRun'> = {},
): Promise<TranslateResult> {
  const { folder, diagnostics: notes } = editableDeck(dir);
  const snapshot = takeSnapshot(folder);
  const before = loadDeck(folder, { overrides: snapshot.texts });
  if (!before.loaded?.sound) return { ok: false, diagnostics: before.diagnostics, files: [] };
  const { deck, language } = before.loaded;
  if (isEnglish(language)) {
    throw badInput('This deck is in English.', 'First give it its `translation`, or its `language`, in deck.yaml.');
  }
  const changed = translateFiles(snapshot.texts, findPhrasebook(deck.kind, language) ?? {});
  const { loaded, diagnostics } = loadDeck(folder, { overrides: { ...snapshot.texts, ...changed } });
  if (!loaded || hasErrors(diagnostics)) return { ok: false, diagnostics, files: [] };

  const untranslated = findUntranslated(loaded);
  const starters = startersFor(loaded, untranslated);
  const files = Object.keys({ ...changed, ...starters }).map((name) => join(folder, name));
  if (dryRun || files.length === 0) return { ok: true, diagnostics: notes, files, untranslated };
  const saved = await saveTexts(snapshot, changed);
  if (!saved) throw badInput("The deck's files were changed by something else, so nothing was saved.", 'Try again.');
  await replaceFiles(folder, (batch) => {
    for (const [name, text] of Object.entries(starters)) batch.write(name, text);
  });
  return { ok: true, diagnostics: [...notes, ...saved.diagnostics], files, untranslated };
}

/** Only files that the deck has none of yet. */
function startersFor(loaded: LoadedDeck, { messages, rulebook }: Untranslated): Record<string, string> {
  const { folder, language } = loaded;
  const starters: Record<string, string> = {};
  const isBegun = tagsOf(language).some((tag) => fileTypeAt(join(folder, LOCALES, `${tag}.yaml`)));
  if (!isBegun && Object.keys(messages).length > 0) starters[`${LOCALES}/${language}.yaml`] = messageFile(messages);
  const english = findRulebook(loaded);
  if (rulebook && english && !english.isOwn) starters['templates/rulebook.md'] = english.text;
  return starters;
}

/** As comments, so that `check` can tell which are still to do. */
function messageFile(messages: Untranslated['messages']): string {
  const sections = new Map<string, Record<string, string>>();
  for (const [key, text] of Object.entries(messages)) {
    const section = key.replace(/\..*/, '');
    sections.set(section, { ...sections.get(section), [key]: text });
  }
  const commented = [...sections.values()].map((texts) => asYaml(texts).replace(/^(?=.)/gm, '# '));
  const heading = `## Translate a message, and take the # from the start of its line. Leave its key, and the names in {braces}.
## \`versedeck check\` says where English is left. docs/languages.md explains plurals.
`;
  return [heading, ...commented].join('\n');
}

/** A line for each message, ready to go into a deck's message file. */
export function asYaml(messages: Untranslated['messages']): string {
  const style = { lineWidth: 0, blockQuote: false, doubleQuotedMinMultiLineLength: Infinity } as const;
  return stringify(messages, { ...style, defaultKeyType: 'PLAIN', defaultStringType: 'QUOTE_DOUBLE' });
}
