// Which rulebook a deck has, and what language that is in.
import { join } from 'node:path';
import { listFolder, readText, startOf } from '../core/files.js';
import { isEnglish, tagsOf } from '../core/messages.js';
import { type Diagnostic, warning } from '../core/problem.js';
import { shortList } from '../core/wording.js';
import type { LoadedDeck } from '../deck/load.js';
import { baseLanguage } from '../rules/wording.js';
import { findTemplates, type TemplateFile } from './assets.js';

export interface RulebookFile extends TemplateFile {
  readonly isOwn: boolean;
  readonly text: string;
  readonly language: string;
  /** Why it could not be read. */
  readonly diagnostics: readonly Diagnostic[];
}

const PLAIN = 'rulebook.md';
const NAMED = /^rulebook\.[a-z]{2,3}(?:-[a-z\d]{2,8})*\.md$/i;
/** They make up a sixth of English prose, and next to none of any other. */
const ENGLISH_WORDS = /^(?:the|and|you|your|with|that|this|each|they|their|from|when|which|it|our)$/i;
const ENGLISH_SHARE = 0.08;

/** The first that is found is the one. */
function namesFor(language: string): string[] {
  const tags = [...tagsOf(language).toReversed(), baseLanguage(language)];
  return [...new Set(tags.map((tag) => `rulebook.${tag}.md`)), PLAIN];
}

/** The deck's own, or else the bundled one of its language, or else the English one. */
export function findRulebook(loaded: LoadedDeck): RulebookFile | undefined {
  const files = namesFor(loaded.language).flatMap((name) => findTemplates(loaded, name));
  const own = files.find(({ root }) => root === loaded.folder);
  const found = own ?? files[0];
  if (!found) return undefined;
  const { value: text = '', diagnostics } = readText(found.file, found.root);
  const isForeign = !isEnglish(loaded.language) && found.file.endsWith(PLAIN) && (!own || readsAsEnglish(text));
  return { ...found, isOwn: found === own, text, language: isForeign ? 'en' : loaded.language, diagnostics };
}

/** A deck's own rulebook starts as a copy of the English one, and may stay so: "Deal diez cards" would be wrong. */
function readsAsEnglish(template: string): boolean {
  const words = template.replace(/\{\{[^{}]*\}\}/g, ' ').match(/\p{L}+/gu) ?? [];
  return words.filter((word) => ENGLISH_WORDS.test(word)).length > ENGLISH_SHARE * words.length;
}

/** Of the deck's own rulebooks, those that are not the one. */
export function unreadRulebooks({ folder, language }: LoadedDeck): Diagnostic[] {
  const present = listFolder(join(folder, 'templates')).filter((name) => name === PLAIN || NAMED.test(name));
  const read = namesFor(language).find((name) => present.includes(name));
  const hint = read
    ? `templates/${read} is the one that is read.`
    : `This deck's rulebook is read from ${shortList(namesFor(language), 'or')}. \`language\` in deck.yaml chooses it.`;
  return present
    .filter((name) => name !== read)
    .map((name) =>
      warning(startOf(join(folder, 'templates', name)), 'unused-file', `Nothing reads templates/${name}.`, hint),
    );
}
