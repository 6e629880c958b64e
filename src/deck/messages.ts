// A deck's own words in place of the bundled ones, from its templates/locales.
import { join } from 'node:path';
import { listFolder, resembles, startOf } from '../core/files.js';
import { argumentsOf, bundledMessages, Message, type Messages, messagesIn, unknownMessage } from '../core/messages.js';
import { type Diagnostic, error, type Problem, warning } from '../core/problem.js';
import { quote, shortList, suggest } from '../core/wording.js';
import { unique } from '../rules/lists.js';
import { Place } from './place.js';
import { writtenSchema } from './schema/violations.js';
import { readYaml } from './yaml/read.js';

const LOCALES = 'templates/locales';
/** Sections that are said where there is no deck, with the hint for one that rewords them. */
const AS_BUNDLED: Readonly<Record<string, string>> = {
  'rules.errors.': 'Only an app meets the errors of the rules, and the rules package has the bundled words.',
  'calibration.': "The calibration sheet is your printer's and no deck's, so it has the bundled words.",
};

/** Reads en.yaml, then pt.yaml, then pt-BR.yaml, each over the last. A message that has a fault is left out. */
export function readMessages(
  folder: string,
  kind: string,
  deckLanguage: string,
): { messages: Messages; diagnostics: Diagnostic[] } {
  const tags = deckLanguage.split('-').map((_, last, parts) => parts.slice(0, last + 1).join('-'));
  const wanted = unique(['en', ...tags]).map((tag) => `${tag}.yaml`);
  const names = listFolder(join(folder, LOCALES));
  const messages = new Map<string, Message>();
  const diagnostics = names.flatMap((name) => unread(join(folder, LOCALES, name), name, wanted));
  for (const name of wanted.filter((each) => names.includes(each))) {
    const file = readYaml(join(LOCALES, name), writtenSchema('messages'), folder);
    for (const [path, text] of messagesIn(file.accepted)) {
      const place = new Place(file, path, text);
      if (place.isFull) break;
      const key = path.join('.');
      const message = new Message(text, name.replace('.yaml', ''), file.locate(path));
      const problem = problemOf(key, message, bundledMessages(kind));
      const [, unsaid] = Object.entries(AS_BUNDLED).find(([section]) => key.startsWith(section)) ?? [];
      if (problem) place.refuse(problem);
      else if (unsaid) place.warn('unused-message', `Nothing says ${quote(key)}.`, unsaid);
      else messages.set(key, message);
    }
    diagnostics.push(...file.diagnostics.map(withQuotesHint).sort((a, b) => a.line - b.line));
  }
  return { messages, diagnostics };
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

function problemOf(key: string, message: Message, bundled: Messages): Problem | undefined {
  const original = bundled.get(key);
  if (!original) return unknownMessage(key, bundled);
  const used = argumentsOf(message);
  if (!used) {
    const braces = `Close every {, give each plural and select an \`other\`, and write a brace itself as '{'.`;
    const hint = `${braces} The bundled message is: ${original.text.trim()}`;
    return { code: 'bad-message', message: `${quote(key)} cannot be read as an ICU message.`, hint };
  }
  const given = argumentsOf(original) ?? [];
  const stranger = used.find((name) => !given.includes(name));
  if (stranger === undefined) return undefined;
  const hint = given.length > 0 ? suggest(stranger, given) : 'It is given no values. Take the braces out.';
  return { code: 'unknown-argument', message: `${quote(key)} is given no value called ${quote(stranger)}.`, hint };
}
