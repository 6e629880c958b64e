// A deck's words: the bundled messages of its language, under its own from templates/locales.
import { join } from 'node:path';
import { listFolder, resembles, startOf } from '../core/files.js';
import { memoize } from '../core/memoize.js';
import {
  argumentsOf,
  bundledMessages,
  isInSections,
  Message,
  type Messages,
  type MessageValues,
  messagesIn,
  type Say,
  sayFrom,
  tagsOf,
  unknownMessage,
} from '../core/messages.js';
import { type Diagnostic, error, type Problem, warning } from '../core/problem.js';
import { isOfRules, phraseOf } from '../core/rules-language.js';
import { quote, shortList, suggest } from '../core/wording.js';
import type { Deck } from '../rules/decks.js';
import { namesIn } from '../rules/language.js';
import { unique } from '../rules/lists.js';
import { Place } from './place.js';
import { writtenSchema } from './schema/violations.js';
import { readYaml } from './yaml/read.js';

export const LOCALES = 'templates/locales';
/** The messages that no deck rewords, by how their keys begin, with the hint for one that tries. */
const AS_BUNDLED: Readonly<Record<string, string>> = {
  'calibration.': "The calibration sheet is your printer's and no deck's, so it has the bundled words.",
  'notice.unstated': 'Write your own as `notice` in deck.yaml.',
};

/** Undefined for a message that a deck may reword. */
export function whyAsBundled(key: string): string | undefined {
  return Object.entries(AS_BUNDLED).find(([start]) => key.startsWith(start))?.[1];
}

/** What a deck says in one language. */
export interface Speech {
  readonly language: string;
  /** All of them, read when first asked for. The deck's own know where they are written. */
  messages(): Messages;
  readonly say: Say;
}

/** Reads en.yaml, then pt.yaml, then pt-BR.yaml, each over the last. A message that has a fault is left out. */
export function readMessages(
  folder: string,
  deck: Deck,
  deckLanguage: string,
): { speechIn(language: string): Speech; diagnostics: Diagnostic[] } {
  const names = namesIn(deck);
  const present = listFolder(join(folder, LOCALES));
  const diagnostics = present.flatMap((name) => unread(join(folder, LOCALES, name), name, filesFor(deckLanguage)));
  const own = new Map<string, Messages>();
  for (const name of filesFor(deckLanguage).filter((each) => present.includes(each))) {
    const read = readFile(folder, name, bundledMessages(deck.kind), names);
    own.set(name, read.messages);
    diagnostics.push(...read.diagnostics);
  }
  const allIn = memoize((language: string): Messages => {
    const overrides = filesFor(language).flatMap((name) => [...(own.get(name) ?? [])]);
    return new Map([...bundledMessages(deck.kind, language), ...overrides]);
  });
  const speechIn = (language: string): Speech => {
    const messages = (): Messages => allIn(language);
    return { language, messages, say: sayFrom(messages, names) };
  };
  return { speechIn, diagnostics };
}

function filesFor(language: string): string[] {
  return unique(['en', ...tagsOf(language)]).map((tag) => `${tag}.yaml`);
}

function readFile(
  folder: string,
  name: string,
  bundled: Messages,
  names: MessageValues,
): { messages: Messages; diagnostics: Diagnostic[] } {
  const file = readYaml(join(LOCALES, name), writtenSchema('messages'), folder);
  const messages = new Map<string, Message>();
  for (const [path, text] of messagesIn(file.accepted)) {
    const place = new Place(file, path, text);
    if (place.isFull) break;
    const key = path.join('.');
    const message = new Message(text, name.replace('.yaml', ''), file.locate(path));
    // A key may be written with dots or in sections, so YAML itself does not see it twice.
    const problem = twice(key, messages.get(key)) ?? problemOf(key, message, bundled, names);
    const unsaid = whyAsBundled(key);
    if (problem) place.refuse(problem);
    else if (unsaid) place.warn('unused-message', `Nothing says ${quote(key)}.`, unsaid);
    else messages.set(key, message);
  }
  // A file of comments is a translation that is yet to be begun.
  const found = file.diagnostics.filter(({ code }) => code !== 'empty-file');
  return { messages, diagnostics: found.map(withQuotesHint).sort((a, b) => a.line - b.line) };
}

function twice(key: string, first: Message | undefined): Problem | undefined {
  const message = `${quote(key)} is already on line ${first?.at?.line}.`;
  return first && { code: 'duplicate-message', message, hint: 'Keep the one that you want.' };
}

/** YAML takes a message that starts with a value, such as `{count} cards`, for a mapping. */
function withQuotesHint(diagnostic: Diagnostic): Diagnostic {
  const hint = "Put a message that starts with { in quotes: '{count} cards'.";
  return /^[^:]+:\s+\{\s*\w+\s*[,}]/.test(diagnostic.source ?? '') ? { ...diagnostic, hint } : diagnostic;
}

function unread(path: string, name: string, wanted: readonly string[]): Diagnostic[] {
  if (wanted.includes(name) || name.startsWith('.')) return [];
  const message = `Nothing reads ${LOCALES}/${name}.`;
  const meant = wanted.find((file) => resembles(name, file));
  if (meant) return [error(startOf(path), 'misnamed-file', message, `Did you mean ${meant}? Rename it.`)];
  const hint = `This deck's messages are read from ${shortList(wanted)}. \`language\` in deck.yaml chooses them.`;
  return [warning(startOf(path), 'unused-file', message, hint)];
}

function problemOf(key: string, message: Message, bundled: Messages, names: MessageValues): Problem | undefined {
  const original = bundled.get(key);
  if (!original) return unknownMessage(key, bundled);
  const used = argumentsOf(message);
  if (!used) {
    const braces = `Close every {, give each plural and select an \`other\`, and write a brace itself as '{'.`;
    const hint = `${braces} The bundled message is: ${original.text.trim()}`;
    return { code: 'bad-message', message: `${quote(key)} cannot be read as an ICU message.`, hint };
  }
  if (isOfRules(key) && phraseOf(message) === undefined) {
    const hint = 'Write {count} or {count, number}, and a plural without an offset.';
    return { code: 'bad-message', message: 'The rules cannot say a style of number, or an offset.', hint };
  }
  // A card's messages take their values from its fields.
  const given = unique([...(argumentsOf(original) ?? []), ...(isInSections(key, ['cards']) ? [] : Object.keys(names))]);
  const stranger = used.find((name) => !given.includes(name));
  if (stranger === undefined) return undefined;
  const hint = given.length > 0 ? suggest(stranger, given) : 'It is given no values. Take the braces out.';
  return { code: 'unknown-argument', message: `${quote(key)} is given no value called ${quote(stranger)}.`, hint };
}
