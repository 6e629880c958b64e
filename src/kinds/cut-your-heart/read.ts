import { quote } from '../../core/wording.js';
import { type CheckedFile, Items, type Reporter } from '../../deck/checked-file.js';
import { Ids } from '../../deck/ids.js';
import type { DeckFiles, VerseEntry } from '../../deck/shapes.js';
import { openBible } from '../../deck/translation.js';
import { UsedVerses } from '../../deck/used-verses.js';
import { inFull, VerseReader } from '../../deck/verses.js';
import type { GoldCard, Heart, Sword, TieBreakerCard } from '../../rules/decks.js';
import { CUT_YOUR_HEART } from '../../rules/numbers.js';
import { counted } from '../../rules/wording.js';
import type { DeckSource, ReadDeck } from '../kind.js';

/** A smaller deck can be played, but its cards come round too soon. */
const ADVISED = { hearts: 24, swords: 108 } as const;

type SwordFile = CheckedFile<DeckFiles['swords']>;

export function readCutYourHeart(source: DeckSource): ReadDeck {
  const { deckFile, head, read } = source;
  const [heartFile, swordFile, goldFile] = [read('hearts'), read('swords'), read('gold')];
  const goldEntries = Array.from(goldFile.draft ?? [], (entry) => inFull<Partial<VerseEntry>>(entry));
  const bible = openBible(source, [...(swordFile.draft ?? []), ...goldEntries]);
  const used = new UsedVerses();

  const heartIds = new Ids('heart', 'hearts.yaml');
  const hearts = readHearts(heartFile, heartIds);
  const { swords, tally } = readSwords(swordFile, new VerseReader(bible, swordFile, used), heartIds);
  const gold = new Items<GoldCard>(goldFile, 'ref');
  const goldVerses = new VerseReader(bible, goldFile, used);
  for (const [index, entry] of goldEntries.entries()) {
    const { verse } = goldVerses.read(entry, [index]);
    if (verse) gold.add(index, { id: `gold-${verse.osis}`, ...verse });
  }

  if (heartFile.draft) checkHeartCount(heartFile, heartFile.draft.length);
  if (goldFile.draft) checkGoldCount(goldFile, goldEntries.length);
  if (swordFile.draft) {
    checkSwordCount(swordFile, swordFile.draft.length);
    checkSwordsPerHeart(heartFile, tally);
  }

  const { verse: motto } = new VerseReader(bible, deckFile).read(deckFile.draft?.motto, ['motto']);
  const tieBreakers = (['sun', 'moon'] as const).map((id): TieBreakerCard => {
    const { name = id, text = '' } = deckFile.draft?.tieBreakers?.[id] ?? {};
    return { id, name, text, copies: id === 'sun' ? 1 : CUT_YOUR_HEART.moonCards };
  });
  const cards = { hearts: hearts.values, swords: swords.values, gold: gold.values, tieBreakers };
  return {
    deck: { ...head, kind: 'cut-your-heart', ...bible.credit, ...(motto && { motto }), ...cards },
    bible,
    locators: {
      hearts: hearts.locate,
      swords: swords.locate,
      gold: gold.locate,
      tieBreakers: ([index, ...rest]) =>
        deckFile.locate(['tieBreakers', tieBreakers[Number(index)]?.id ?? '', ...rest]),
    },
  };
}

function readHearts(file: CheckedFile<DeckFiles['hearts']>, ids: Ids): Items<Heart> {
  const hearts = new Items<Heart>(file, 'id');
  ids.incomplete = !file.draft;
  for (const [index, { id, name, description = '' } = {}] of (file.draft ?? []).entries()) {
    if (ids.declare(file, [index, 'id'], id, name)) hearts.add(index, { id, name: name ?? id, description });
  }
  return hearts;
}

/** How many swords answer each heart, and how many answers could not be read and might be for any. */
interface Tally {
  readonly byHeart: Map<string, number>;
  unread: number;
}

function readSwords(file: SwordFile, verses: VerseReader, hearts: Ids): { swords: Items<Sword>; tally: Tally } {
  const swords = new Items<Sword>(file, 'ref');
  const tally: Tally = { byHeart: new Map(), unread: 0 };
  for (const [index, entry] of (file.draft ?? []).entries()) {
    const { verse } = verses.read(entry, [index]);
    if (!entry?.answers) tally.unread++;
    else if (entry.answers.length === 0) {
      const hint = 'List at least one heart under `answers`, with its reason.';
      file.error([index, 'answers'], 'sword-without-heart', 'This sword answers no heart.', hint);
    }
    const reasons = new Map<string, string>();
    for (const [place, { heart, reason = '' } = {}] of (entry?.answers ?? []).entries()) {
      const path = [index, 'answers', place, 'heart'];
      if (!hearts.accept(file, path, heart)) tally.unread++;
      else if (reasons.has(heart)) {
        file.error(path, 'duplicate-answer', `This sword answers ${quote(heart)} twice.`, 'Keep the better reason.');
      } else {
        reasons.set(heart, reason);
        tally.byHeart.set(heart, (tally.byHeart.get(heart) ?? 0) + 1);
      }
    }
    const answers = Array.from(reasons, ([heart, reason]) => ({ heart, reason }));
    if (verse) swords.add(index, { id: verse.osis, ...verse, answers });
  }
  return { swords, tally };
}

function checkHeartCount(file: Reporter, count: number): void {
  if (count >= ADVISED.hearts) return;
  const hint = `A full game has at least ${ADVISED.hearts}. Add ${ADVISED.hearts - count} more.`;
  if (count === 0) file.error([], 'too-few-hearts', 'The deck has no hearts.', hint);
  else file.warn([], 'few-hearts', `The deck has only ${counted(count, 'heart')}.`, hint);
}

function checkSwordCount(file: Reporter, count: number): void {
  const { minSwords } = CUT_YOUR_HEART;
  const has = `The deck has only ${counted(count, 'sword')}`;
  if (count < minSwords) {
    const message = `${has}, and a full table can have ${minSwords} in play at once.`;
    file.error([], 'too-few-swords', message, `Add at least ${minSwords - count} more.`);
  } else if (count < ADVISED.swords) {
    const hint = `A full game has at least ${ADVISED.swords}. Add ${ADVISED.swords - count} more.`;
    file.warn([], 'few-swords', `${has}, so they will come round again soon.`, hint);
  }
}

function checkGoldCount(file: Reporter, count: number): void {
  const { goldCards } = CUT_YOUR_HEART;
  if (count === goldCards) return;
  const hint = count < goldCards ? `Add ${goldCards - count} more.` : `Delete ${count - goldCards}.`;
  const message = `The game has ${goldCards} Gold Cards, but this deck has ${count}.`;
  file.error(count < goldCards ? [] : [goldCards], 'gold-count', message, hint);
}

function checkSwordsPerHeart(file: CheckedFile<DeckFiles['hearts']>, { byHeart, unread }: Tally): void {
  const { minSwordsPerHeart: least } = CUT_YOUR_HEART;
  for (const [index, { id } = {}] of (file.draft ?? []).entries()) {
    const count = id === undefined ? least : (byHeart.get(id) ?? 0);
    if (count + unread >= least) continue;
    const message = `The heart ${quote(id)} has ${counted(count, 'sword')}, and each needs at least ${least}.`;
    const hint = `In swords.yaml, name it in the \`answers\` of ${least - count} more.`;
    file.error([index, 'id'], 'heart-short-of-swords', message, hint);
  }
}
