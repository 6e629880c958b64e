// What the script of a Bible's words tells of its language, where nothing else says.
import { isEnglish } from '../core/messages.js';
import { type Diagnostic, warning } from '../core/problem.js';
import { quote } from '../core/wording.js';
import { type LoadedDeck, quotedVerses } from '../deck/load.js';
import { type Script, scriptOf } from '../layout/scripts.js';
import { directionOf, usualScriptOf } from '../layout/writing.js';
import { isBundled } from '../scripture/bundled.js';

const SAMPLE_LETTERS = 5000;
/** Some of the commonest letters that the two ways of writing Chinese do not share. */
const [TRADITIONAL, SIMPLIFIED] = [/[們這說為來個愛穌]/g, /[们这说为来个爱稣]/g];

/** The script of most of the letters. Any kana make Han letters Japanese. */
function mainScriptOf(text: string): Script | undefined {
  const letters = text.match(/\p{L}/gu)?.slice(0, SAMPLE_LETTERS) ?? [];
  const counts = new Map<Script | undefined, number>();
  for (const script of letters.map(scriptOf)) counts.set(script, (counts.get(script) ?? 0) + 1);
  const scripts = [...counts].sort(([, a], [, b]) => b - a).map(([script]) => script);
  return scripts[0]?.isSquare ? (scripts.find((script) => script?.code === 'Hira') ?? scripts[0]) : scripts[0];
}

/** `presumed`, unless the text is in another script than that language is: then the script's most spoken language. */
export function likelyLanguage(text: string, presumed: string): string {
  const code = mainScriptOf(text)?.code;
  if (!code || code === 'Latn' || code === usualScriptOf(presumed)) return presumed;
  const { language } = new Intl.Locale(`und-${code}`).maximize();
  const count = (letters: RegExp): number => text.match(letters)?.length ?? 0;
  return language === 'zh' && count(TRADITIONAL) > count(SIMPLIFIED) ? 'zh-Hant' : language;
}

/** Many languages have two scripts, so only English or the wrong direction is a sure sign of a wrong `language`. */
export function checkLanguage(loaded: LoadedDeck): Diagnostic[] {
  const { bible, language, locate, settings } = loaded;
  if (!bible || isBundled(bible.credit.translation)) return [];
  const text = quotedVerses(loaded)
    .map((verse) => verse.text)
    .join(' ');
  const script = mainScriptOf(text);
  if (!script?.code) return [];
  const isTurned = directionOf(`und-${script.code}`) !== directionOf(language);
  if (!isTurned && (!isEnglish(language) || script.code === 'Latn')) return [];
  const likely = likelyLanguage(text, 'en');
  const message = `The verses are in ${script.name} letters, but the deck's language is ${quote(language)}.`;
  const hint = `Name theirs in deck.yaml, such as \`language: ${likely}\`. It sets the book names and the direction.`;
  const at = locate([settings.language === undefined ? 'translation' : 'language']);
  return [warning(at, 'language-mismatch', message, hint)];
}
