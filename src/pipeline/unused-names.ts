// An entry in a deck's own cards.yaml that takes no effect: a slip for another name, or a spare.
import { type Diagnostic, error, warning } from '../core/problem.js';
import { quote, shortList } from '../core/wording.js';
import type { YamlFile } from '../deck/yaml/read.js';
import { isNamed, type Names } from '../layout/template/names.js';
import type { CardTemplate } from '../layout/template/types.js';
import { closest } from '../rules/suggest.js';

const NOUNS = {
  faces: 'face',
  parts: 'part',
  fonts: 'font',
  colours: 'colour',
  savingColours: 'ink-saving colour',
} as const;
type Section = keyof typeof NOUNS;

/** `names` are those that the two templates together, and the deck's own art, ask for. */
export function checkNames(file: YamlFile<Partial<CardTemplate>>, bundled: CardTemplate, names: Names): Diagnostic[] {
  const entries = (Object.keys(NOUNS) as Section[]).flatMap((section) => {
    const written = Object.keys(file.value?.[section] ?? {});
    const known = bundledNames(section, bundled);
    return written.map((name) => ({ section, name, written, known }));
  });
  const unused = entries.filter(({ section, name, known }) => !known.includes(name) && !isUsed(section, name, names));
  // Nobody writes a whole file of spares.
  const changesNothing = unused.length === entries.length && Object.keys(file.value?.look ?? {}).length === 0;

  return unused.map(({ section, name, written, known }) => {
    const ownColours = section === 'savingColours' ? Object.keys(file.value?.colours ?? {}) : [];
    const meant = meantBy(name, [...known, ...ownColours], written);
    const advice =
      meant.length > 0 ? `Did you mean ${choices(meant)}?` : `To take effect, it must be ${choices(known)}.`;
    const hint = `${advice} If it is a spare, turn it into a comment with #.`;
    const report = meant.length > 0 || changesNothing ? error : warning;
    const message = `Nothing uses the ${NOUNS[section]} ${quote(name)}.`;
    return report(
      file.locate([section, name]),
      `unused-${section === 'savingColours' ? 'colour' : NOUNS[section]}`,
      message,
      hint,
    );
  });
}

function choices(names: readonly string[]): string {
  return shortList(names.map(quote), 'or');
}

function bundledNames(section: Section, bundled: CardTemplate): string[] {
  const isColour = section === 'colours' || section === 'savingColours';
  return isColour ? [...Object.keys(bundled.colours), 'white', 'black'] : Object.keys(bundled[section]);
}

function isUsed(section: Section, name: string, names: Names): boolean {
  if (section === 'faces') return false;
  if (section === 'parts' || section === 'fonts') return names[section].has(name);
  // The field `colour` holds #rrggbb or a bundled name. Any other may hold the name of a colour of the deck's own.
  return isNamed(name, new Set([...names.colours].filter((written) => written !== '{colour}')));
}

function wordsOf(name: string): string[] {
  return name.split(/[^\p{L}\p{N}]+|(?<=\p{Ll})(?=\p{Lu})/u).map((word) => word.toLowerCase());
}

/** The names that this one is likely a slip for. `front2` beside the author's own `front` is a draft, not a slip. */
function meantBy(name: string, known: readonly string[], written: readonly string[]): string[] {
  const words = wordsOf(name);
  const others = known.filter((other) => other !== name);
  const respelt = others.filter((other) => wordsOf(other).join('') === words.join(''));
  if (respelt.length > 0) return respelt;
  const unwritten = others.filter((other) => !written.includes(other));
  const near = closest(name, unwritten);
  if (near !== undefined) return [near];
  // `back` for `plain-back`
  return unwritten.filter((other) => other.includes('-') && words.every((word) => wordsOf(other).includes(word)));
}
