// Which files of a deck's output folder a build owns, and what its manifest becomes.
import { PAPER_IDS, TARGETS } from '../choices.js';
import { type DeckRecord, type Manifest, RECORD_FORMAT } from '../manifest.js';

const PAPER = `(?:${PAPER_IDS.join('|')})`;
const FAMILIES: readonly RegExp[] = [
  new RegExp(`^((?:cards|chosen|reprint|reference)-${PAPER})(?:-fronts|-backs)?\\.pdf$`),
  new RegExp(`^((?:rulebook|booklet|box)-${PAPER})\\.pdf$`),
  new RegExp(`^(outlines-${PAPER})(?:-[a-z-]+)?\\.svg$`),
  new RegExp(`^(${TARGETS.join('|')})/(?:(?:fronts|backs)/)?[^/\\\\]+\\.(?:png|jpg|pdf|csv|json|txt)$`),
];

/**
 * The set of files that is replaced together with this one, such as `cards-a4` or `mpc`. Undefined for a name that
 * no build makes, which is therefore never removed, whatever a manifest says.
 */
function familyOf(name: string): string | undefined {
  return FAMILIES.map((pattern) => pattern.exec(name)?.[1]).find(Boolean);
}

export interface Rebuild {
  readonly deck: string;
  readonly written: readonly string[];
  /** The families that this build speaks for, even if it wrote none of their files. */
  readonly replaced: ReadonlySet<string>;
  /** Absent when no cards were made. */
  readonly made?: DeckRecord;
  /** Whether `made` holds only some of the deck. */
  readonly partial: boolean;
}

export function mergeManifest(
  previous: Manifest | undefined,
  rebuild: Rebuild,
): { manifest: Manifest; stale: string[] } {
  const written = new Set(rebuild.written);
  const others = (previous?.files ?? []).filter((name) => familyOf(name) && !written.has(name));
  const isStale = (name: string): boolean => rebuild.replaced.has(familyOf(name) ?? '');
  const kept = others.filter((name) => !isStale(name));

  const record = mergeCards(previous, rebuild);
  const { size, ink, cards = [] } = record ?? {};
  const changed = previous && record && supersedes(record, previous);
  const wasOutdated = new Set(previous?.outdated);
  const outdated = kept.filter((name) => changed || wasOutdated.has(name)).sort();
  const files = [...new Set([...kept, ...written])].sort();
  return {
    manifest: { format: RECORD_FORMAT, deck: rebuild.deck, size, ink, files, outdated, cards },
    stale: others.filter(isStale),
  };
}

function mergeCards(previous: DeckRecord | undefined, { made, partial }: Rebuild): DeckRecord | undefined {
  if (!made) return previous;
  if (!partial || !previous?.cards.length) return made;
  // A few cards in another size or ink say nothing about the deck that the manifest describes.
  if (previous.size !== made.size || previous.ink !== made.ink) return previous;
  return { ...made, cards: [...new Map([...previous.cards, ...made.cards].map((card) => [card.id, card])).values()] };
}

/** Whether what was made for the earlier cards, such as their box, may no longer suit. Ink alone changes no word. */
function supersedes(now: DeckRecord, earlier: DeckRecord): boolean {
  if (earlier.cards.length === 0) return false;
  return now.size !== earlier.size || (now.ink === earlier.ink && looksOf(now) !== looksOf(earlier));
}

function looksOf({ cards }: DeckRecord): string {
  return cards.map(({ hash, copies }) => `${hash}*${copies}`).join();
}
