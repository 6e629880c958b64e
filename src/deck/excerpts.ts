// A card's `text`: one wording, or one for each translation.

import { quote, shortList } from '../core/wording.js';
import type { Verse } from '../rules/decks.js';
import { failure, formatReference, type Parsed } from '../rules/references.js';
import { shortened } from '../rules/wording.js';
import { bundledTranslations, findBundled } from '../scripture/bundled.js';
import { excerpt } from '../scripture/excerpt.js';
import { piecesOf } from '../scripture/gaps.js';
import { whichWords, wrongPart } from '../scripture/letters.js';
import { type Reading, readAs } from '../scripture/numbering/reading.js';
import type { Translation } from '../scripture/translation.js';
import { plain } from '../scripture/words.js';
import type { Excerpts } from './fields.js';

/** The keys that name a translation. More than one is a slip. */
export function keysFor(id: string, text: Exclude<Excerpts, string>): string[] {
  return Object.keys(text).filter((key) => plain(findBundled(key)?.id ?? key) === plain(id));
}

/** The words that were typed for a translation. A plain `text` serves any. */
export function wordsFor(id: string, text: Excerpts | undefined): string | undefined {
  return typeof text === 'object' ? text[keysFor(id, text)[0] ?? ''] : text;
}

/** What a card prints of its verses. It is never more than was asked for. */
export function wordsToPrint(translation: Translation, reading: Reading, text: Excerpts | undefined): Parsed<Verse> {
  const { passage, whole, isLettered } = reading;
  if (!isLettered) return fromEachPart(reading, chosenWords(translation, reading, text));
  const reference = formatReference(passage, translation.bookNames);
  if (text === undefined) return whichWords(reference, whole);
  const part = chosenWords(translation, reading, text);
  if (!part.ok) return part;
  return wrongPart(passage, reference, whole, part.value) ?? { ok: true, value: { ...part.value, reference } };
}

/** The reference of separate verses would be untrue of words that leave one of them out. */
function fromEachPart({ passage, whole }: Reading, part: Parsed<Verse>): Parsed<Verse> {
  if (!passage.stretches || !part.ok || piecesOf(part.value).length >= piecesOf(whole).length) return part;
  const words = shortened(whole.text, 600);
  const hint = `Take that part out of the reference, or quote from each, with ... between. It reads: "${words}"`;
  return failure('wrong-part', `the reference is ${whole.reference}, but the text leaves out a whole part of it`, hint);
}

function chosenWords(translation: Translation, reading: Reading, text: Excerpts | undefined): Parsed<Verse> {
  const { whole, meant } = reading;
  if (text === undefined) return meant ? { ok: true, value: meant } : mixed(translation, whole);
  const words = wordsFor(translation.id, text);
  if (words === undefined) return borrowed(translation, whole, text as Exclude<Excerpts, string>);
  const part = words === whole.text ? { ok: true as const, value: whole } : excerpt(whole, words);
  const owner = part.ok ? undefined : ownerOf(words, translation, reading);
  if (part.ok || !owner) return part;
  const both = `text: { ${owner.id}: …, ${translation.id}: … }`;
  const message = `These words are from the ${owner.name}, and the ${translation.name} does not have them.`;
  const hint = `${part.hint}\nTo keep them, give an excerpt for each translation: \`${both}\``;
  return Object.assign({ values: { owner: owner.id } }, part, { message, hint });
}

/** The first other bundled translation that has these very words in the same verses. */
export function ownerOf(words: string, current: Translation, { passage }: Reading): Translation | undefined {
  return bundledTranslations().find((other) => {
    const found = other === current ? undefined : readAs(current, other, passage);
    return found?.ok && excerpt(found.value.whole, words).ok;
  });
}

/** Another translation's excerpt serves if this one has the very same words. */
function borrowed({ id, name }: Translation, whole: Verse, text: Exclude<Excerpts, string>): Parsed<Verse> {
  const shared = Object.values(text).map((typed = '') => excerpt(whole, typed));
  const words = shortened(whole.text, 600);
  const others = shortList(Object.keys(text).map(quote));
  const hint = `Choose its words with \`text\`, under ${quote(id)}. It reads: "${words}"`;
  const clause = `${whole.reference} has an excerpt for ${others}, and none yet for the ${name}`;
  const missing = {
    ...failure('missing-excerpt', clause, hint),
    values: { words, reference: whole.reference, translation: name },
  };
  return shared.find(({ ok }) => ok) ?? missing;
}

function mixed({ name }: Translation, { reference, text }: Verse): Parsed<Verse> {
  const clause = `the ${name} has this verse in ${reference}, together with words of another`;
  const hint = `Choose its words with \`text\`, or take in the other verse too. It reads: "${shortened(text, 600)}"`;
  return failure('joined-verses', clause, hint);
}
