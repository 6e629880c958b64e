import { quote } from '../../core/wording.js';
import type { Entries, Entry } from '../../deck/entries.js';
import type { DeckSource } from '../../deck/load.js';
import type { Place } from '../../deck/place.js';
import { carriedBy } from '../../deck/translation.js';
import { readVerse } from '../../deck/verses.js';
import { countsOf } from '../../deck/yaml/values.js';
import type { CutYourHeartDeck, Sword, TieBreakerCard } from '../../rules/decks.js';
import { CUT_YOUR_HEART } from '../../rules/numbers.js';
import { counted } from '../../rules/wording.js';
import { GOLD, HEARTS, type SETTINGS, SWORDS } from './fields.js';

/** A smaller deck can be played, but its cards come round too soon. */
const ADVISED = { hearts: 24, swords: 108 } as const;

export function readCutYourHeart({ head, settings, list, bible }: DeckSource<typeof SETTINGS>): CutYourHeartDeck {
  const hearts = list(HEARTS).give(({ sound: { id, ...sound } }) =>
    id ? { id, name: id, description: '', ...sound } : undefined,
  );
  const swords = list(SWORDS).give((entry) => {
    const [{ verse, sound }, answers] = [entry, readAnswers(entry)];
    return verse && { id: verse.osis, ...verse, ...sound, answers };
  });
  const gold = list(GOLD).give(({ verse, sound }) => verse && { id: `gold-${verse.osis}`, ...verse, ...sound });
  checkHeartCount(list(HEARTS));
  checkSwordCount(list(SWORDS));
  checkGoldCount(list(GOLD));
  checkSwordsPerHeart(list(HEARTS), list(SWORDS));

  const { verse: motto } = readVerse(settings.at('motto'), bible());
  const tieBreakers = (['sun', 'moon'] as const).map((id): TieBreakerCard => {
    const place = settings.at('tieBreakers').at(id);
    return place.gives({ id, name: id, text: '', ...place.value, copies: id === 'sun' ? 1 : CUT_YOUR_HEART.moonCards });
  });
  const cards = { hearts, swords, gold, tieBreakers };
  const { guide } = settings.value ?? {};
  const optional = { ...(motto && { motto }), ...(guide && { guide }) };
  return { ...head, kind: 'cut-your-heart', ...carriedBy(bible()), ...optional, ...cards };
}

function readAnswers(sword: Entry<typeof SWORDS.fields>): Sword['answers'] {
  const place = sword.at('answers');
  if (place.value?.length === 0) {
    const hint = 'List at least one heart under `answers`, with its reason.';
    place.error('sword-without-heart', 'This sword answers no heart.', hint);
  }
  const answers = new Map<string, Sword['answers'][number]>();
  for (const [index, answer] of place.items().entries()) {
    const { heart, ...sound } = sword.sound.answers?.[index] ?? {};
    if (heart === undefined) continue;
    if (!answers.has(heart)) answers.set(heart, answer.gives({ heart, reason: '', ...sound }));
    else {
      const message = `This sword answers ${quote(heart)} twice.`;
      answer.at('heart').error('duplicate-answer', message, 'Keep the better reason.', { heart });
    }
  }
  return [...answers.values()];
}

function checkHeartCount(hearts: Place<readonly unknown[]>): void {
  const count = hearts.value?.length;
  if (count === undefined || count >= ADVISED.hearts) return;
  const hint = `A full game has at least ${ADVISED.hearts}. Add ${ADVISED.hearts - count} more.`;
  if (count === 0) hearts.error('too-few-hearts', 'The deck has no hearts.', hint);
  else hearts.warn('few-hearts', `The deck has only ${counted(count, 'heart')}.`, hint, { count });
}

function checkSwordCount(swords: Place<readonly unknown[]>): void {
  const count = swords.value?.length;
  if (count === undefined || count >= ADVISED.swords) return;
  const { minSwords } = CUT_YOUR_HEART;
  const has = `The deck has only ${counted(count, 'sword')}`;
  if (count < minSwords) {
    const message = `${has}, and a full table can have ${minSwords} in play at once.`;
    swords.error('too-few-swords', message, `Add at least ${minSwords - count} more.`, { count });
  } else {
    const hint = `A full game has at least ${ADVISED.swords}. Add ${ADVISED.swords - count} more.`;
    swords.warn('few-swords', `${has}, so they will come round again soon.`, hint, { count });
  }
}

function checkGoldCount(gold: Place<readonly unknown[]>): void {
  const count = gold.value?.length;
  const { goldCards } = CUT_YOUR_HEART;
  if (count === undefined || count === goldCards) return;
  const message = `The game has ${goldCards} Gold Cards, but this deck has ${count}.`;
  if (count < goldCards) gold.error('gold-count', message, `Add ${goldCards - count} more.`, { count });
  else gold.at(goldCards).error('gold-count', message, `Delete ${count - goldCards}.`, { count });
}

function checkSwordsPerHeart(hearts: Entries<typeof HEARTS.fields>, swords: Entries<typeof SWORDS.fields>): void {
  if (!swords.value) return;
  const { minSwordsPerHeart: least } = CUT_YOUR_HEART;
  // An answer that could not be read counts under undefined, and might be for any heart.
  const named = swords.all.flatMap(({ sound }) => {
    const own = (sound.answers ?? [undefined]).map((answer) => answer?.heart);
    return [...new Set(own.filter(Boolean)), ...own.filter((heart) => !heart)];
  });
  const counts = countsOf(named);
  for (const heart of hearts.all) {
    const id = heart.value?.id;
    const count = counts.get(id) ?? 0;
    if (id === undefined || count + (counts.get(undefined) ?? 0) >= least) continue;
    const message = `The heart ${quote(id)} has ${counted(count, 'sword')}, and each needs at least ${least}.`;
    const hint = `In swords.yaml, name it in the \`answers\` of ${least - count} more.`;
    heart.at('id').error('heart-short-of-swords', message, hint, { id, count });
  }
}
