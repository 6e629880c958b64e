// What the page shows: the files as they are, with the last good drawing of whatever is now wrong.
import { basename, isAbsolute, join, relative, sep } from 'node:path';
import { listFolder } from '../../core/files.js';
import type { Diagnostic, Location } from '../../core/problem.js';
import { SETTINGS } from '../../deck/common-fields.js';
import { hasOwnIds, hasVerses, type List } from '../../deck/fields.js';
import type { LoadedDeck, LoadResult } from '../../deck/load.js';
import { isUnfinished, kindOf } from '../../kinds/index.js';
import { readableOn, toHex, WHITE } from '../../layout/colour.js';
import type { Look } from '../../layout/faces.js';
import { templateFolders } from '../../pipeline/assets.js';
import { HOME_SAFE_MARGIN } from '../../print/preflight.js';
import type { Verse } from '../../rules/decks.js';
import { unique } from '../../rules/lists.js';
import { formatReference } from '../../rules/references.js';
import { hasLetters } from '../../scripture/passages.js';
import {
  type CardView,
  type DeckView,
  type EntryView,
  type FormValues,
  formValues,
  lacksWords,
  type ProblemView,
  QUICK_REFERENCE,
} from '../protocol.js';
import type { Proof, ProofCard } from './proof.js';
import { settingEntry, settingValues, typedValues } from './typed-values.js';
import { inFormWords } from './wording.js';

type EntryAddress = NonNullable<Location['entry']>;

/** A deck's YAML files at one version. */
export interface LoadedFiles extends LoadResult {
  readonly folder: string;
  readonly version: string;
}

interface CardInView {
  readonly view: CardView;
  /** What its drawing is made from, which may be an earlier proof. */
  readonly drawn?: { readonly proof: Proof; readonly card: ProofCard };
  /** Whether the drawing is of a card without errors. */
  readonly isGood: boolean;
}

export interface Showing {
  readonly view: Omit<DeckView, 'serial' | 'checking' | 'undo' | 'redo'>;
  readonly cards: readonly CardInView[];
  readonly proof?: Proof;
  /** Whether every error in it is one card's. */
  readonly isGood: boolean;
}

export function showingOf(files: LoadedFiles, proof: Proof | undefined, earlier: Showing | undefined): Showing {
  const diagnostics = [...files.diagnostics, ...(proof?.maker.diagnostics ?? [])];
  const broken = proof ? brokenEntries(proof, files.diagnostics) : new Map<string, EntryAddress>();
  const problems = diagnostics.map((each): ProblemView => {
    const id = each.entry && brokenId(each.entry);
    return {
      ...problemOf(each, files.folder, files.loaded),
      card: id && broken.has(id) ? id : proof?.cardOf(each)?.id,
    };
  });
  const faults = problems.filter((problem) => problem.severity === 'error' && !isUnfinished(problem));
  const isGood = faults.every((fault) => fault.card !== undefined || lacksWords(fault));
  if (earlier?.proof && (!proof?.design.template || (!isGood && earlier.isGood))) return held(earlier, problems);
  const view = { version: files.version, problems, held: false };
  if (!proof?.design.template) return { view: { ...view, lists: [], cards: [], symbols: [] }, cards: [], isGood };

  const faulty = new Set(faults.map(({ card }) => card));
  const present = cardsOf(proof, [...broken.values()], faulty);
  const cards = faulty.size > 0 && earlier ? withLastGood(present, earlier) : present;
  return { view: { ...view, ...factsOf(proof), cards: cards.map((card) => card.view) }, cards, proof, isGood };
}

/** `loaded` is the deck that it was found in, whose fields it is then told by. */
export function problemOf(diagnostic: Diagnostic, folder: string, loaded?: LoadedDeck): ProblemView {
  const { file, line, column, ...problem } = inFormWords(diagnostic, loaded);
  const path = relative(folder, file);
  const name = path.startsWith('..') || isAbsolute(path) ? `the bundled ${basename(file)}` : path.replaceAll(sep, '/');
  return { ...problem, place: `${name}, line ${line}` };
}

/** A card that was wrong already still says why. */
function held(earlier: Showing, problems: readonly ProblemView[]): Showing {
  const wrong = new Set(earlier.cards.flatMap(({ view, isGood }) => (isGood && !view.staleDeckHash ? [] : view.id)));
  for (const { card = '' } of problems) wrong.delete(card);
  const kept = earlier.view.problems.filter(({ card = '' }) => wrong.has(card));
  return { ...earlier, view: { ...earlier.view, problems: [...problems, ...kept], held: true } };
}

function factsOf({
  loaded,
  maker: { look },
  design,
  format,
  deckHash,
}: Proof): Partial<DeckView> & Pick<DeckView, 'lists' | 'symbols'> {
  const { deck, bible } = loaded;
  const { lists, settings } = kindOf(deck);
  const fields = { ...SETTINGS, ...settings };
  const symbols = templateFolders(loaded).flatMap(({ file }) => listFolder(join(file, 'art', 'symbols')));
  return {
    deck: {
      ...deck,
      ...Object.fromEntries(lists.filter((list) => hasVerses(list) || hasOwnIds(list)).map(({ name }) => [name, []])),
    },
    lists,
    settings: { fields, values: settingValues(loaded, fields) },
    typedWords: bible && !bible.translation,
    look: look && coloursOf(look),
    card: { ...format.size, bleed: format.bleed, safe: HOME_SAFE_MARGIN },
    symbols: unique(symbols.flatMap((name) => /^([^.]+)\.svg$/.exec(name)?.[1] ?? [])),
    faces: Object.keys(design.template?.faces ?? {}),
    deckHash,
  };
}

function brokenId({ list, index }: EntryAddress): string {
  return `${list}.yaml ${index}`;
}

function listOf({ deck }: LoadedDeck, { list }: EntryAddress): List | undefined {
  return kindOf(deck).lists.find(({ name }) => name === list);
}

/** Those so wrong that the deck has no card for them, in the lists that have a file to themselves. */
function brokenEntries(proof: Proof, diagnostics: readonly Diagnostic[]): Map<string, EntryAddress> {
  const entries = diagnostics.flatMap(({ entry }) => {
    const list = entry && listOf(proof.loaded, entry);
    return entry && list && !list.in && !proof.cardAt(entry) ? entry : [];
  });
  return new Map(entries.map((entry) => [brokenId(entry), entry]));
}

/** A broken entry stands as a blank card, after the card of the entry before it. */
function cardsOf(proof: Proof, broken: readonly EntryAddress[], faulty: ReadonlySet<unknown>): CardInView[] {
  const cards = proof.cards.map(
    (card): CardInView => ({ view: viewOf(proof, card), drawn: { proof, card }, isGood: !faulty.has(card.id) }),
  );
  for (const entry of broken.toSorted((a, b) => a.index - b.index)) {
    const previous = { ...entry, index: entry.index - 1 };
    const id = proof.cardAt(previous)?.id ?? brokenId(previous);
    const after = cards.findIndex(({ view }) => view.id === id);
    const place = after >= 0 ? after + 1 : cards.findIndex(({ view }) => view.group === entry.list);
    cards.splice(Math.max(0, place), 0, { view: brokenView(proof.loaded, entry), isGood: false });
  }
  return cards;
}

function viewOf(proof: Proof, card: ProofCard): CardView {
  const { id, hash, entry, printed } = card;
  const { label, copies, front, fields } = printed;
  const { loaded, maker } = proof;
  const list = entry && listOf(loaded, entry);
  if (maker.printed.references.includes(printed)) return { id, label, copies, hash, group: QUICK_REFERENCE };
  if (!entry || !list) {
    const group = String(fields.path[0] ?? front);
    return { id, label, copies, hash, group, entry: settingEntry(loaded, group, id) };
  }
  if (proof.cardAt(entry) !== card) return { id, label, copies, hash, group: front };

  const part = fields.path.reduce<unknown>((outer, step) => (outer as FormValues)[step], loaded.deck) as object;
  const sound = hasOwnIds(list) ? loaded.entries[list.name]?.[entry.index]?.sound : part;
  const values = { ...formValues(list.fields, sound ?? {}), ...typedValues(loaded, entry) };
  const group = list.name;
  if (!hasVerses(list)) return { id, label, copies, hash, group, entry: entryView(loaded, entry, values) };
  const { osis, reference, cut } = part as Verse;
  const { cardId: handle = osis, passage, value } = loaded.entries[entry.list]?.[entry.index] ?? {};
  values.label = value?.label;
  if ('redLetter' in values) values.redLetter = value?.redLetter;
  values.ref =
    passage && (values.label || hasLetters(passage)) ? formatReference(passage, loaded.bible?.bookNames) : reference;
  return {
    id,
    label,
    copies,
    parts: proof.partsOf(card),
    hash,
    group,
    entry: { handle, values },
    reference,
    osis,
    cut,
  };
}

function brokenView(loaded: LoadedDeck, address: EntryAddress): CardView {
  const typed: FormValues = loaded.entries[address.list]?.[address.index]?.value ?? {};
  const list = listOf(loaded, address);
  const hasVerse = list && hasVerses(list);
  const text = hasVerse && typeof typed.text !== 'string' ? undefined : typed.text;
  const values = Object.entries(formValues(list?.fields ?? {}, { ...typed, text, ...typedValues(loaded, address) }));
  // An item that its schema refused has left a hole.
  const whole = values.map(([name, value]) => [name, Array.isArray(value) ? value.flat(0) : value]);
  const entry = entryView(loaded, address, Object.fromEntries(whole));
  const reference = hasVerse ? (typed.ref as string | undefined) : undefined;
  const label = String(reference ?? typed.name ?? entry?.handle ?? 'Unfinished card');
  return { id: brokenId(address), label, group: address.list, copies: 1, entry, reference };
}

/** An entry is known by its card's id, or by its first field, as typed. Without that, no edit could name it. */
function entryView(loaded: LoadedDeck, address: EntryAddress, values: FormValues): EntryView | undefined {
  const [first = ''] = Object.keys(listOf(loaded, address)?.fields ?? {});
  const { cardId, value } = loaded.entries[address.list]?.[address.index] ?? {};
  const handle = cardId ?? value?.[first];
  return handle === undefined ? undefined : { handle: String(handle), values };
}

/** Gives each card with an error the drawing that it last had without one. */
function withLastGood(cards: readonly CardInView[], { cards: earlier, view: { deckHash } }: Showing): CardInView[] {
  const placeOf = new Map(earlier.map(({ view }, place) => [view.id, place]));
  const ids = new Set(cards.map(({ view }) => view.id));
  let place = -1;
  return cards.map((card) => {
    // A card with a new id, such as a mistyped reference, is taken for the one that has gone from just that place.
    const next = earlier[place + 1];
    const own = placeOf.get(card.view.id) ?? (next && !ids.has(next.view.id) ? place + 1 : undefined);
    place = own ?? place;
    const was = earlier[own ?? -1];
    if (card.isGood || !was?.isGood) return card;
    const { hash, parts, staleDeckHash = deckHash } = was.view;
    const { label } = card.view.reference ? card.view : was.view;
    return { view: { ...card.view, label, hash, parts, staleDeckHash }, drawn: was.drawn, isGood: true };
  });
}

/** The studio sets white on the deck's colour, and that colour on white, so a pale one is darkened. */
function coloursOf(look: Look): { dark: string; accent: string } {
  const dark = readableOn(look.dark, WHITE);
  return { dark: toHex(dark), accent: toHex(readableOn(look.accent, dark)) };
}
