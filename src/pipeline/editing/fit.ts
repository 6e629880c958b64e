import { badInput } from '../../core/error.js';
import { bundledPath } from '../../core/paths.js';
import { type LoadedDeck, loadDeck } from '../../deck/index.js';
import type { Deck, Verse } from '../../rules/decks.js';
import { layOutDeck, USUAL_FORMAT } from '../lay-out.js';

/** Whether each verse can be laid out whole on a card of this deck or, failing that, of a `verse-cards` deck. */
export function fitOnCards(verses: readonly Verse[], own: LoadedDeck | undefined): boolean[] {
  if (verses.length === 0) return [];
  const loaded = own && own.deck.kind !== 'logos-66' ? own : loadDeck(bundledPath('content', 'verse-cards')).loaded;
  if (!loaded) throw badInput('The bundled verse-cards deck cannot be read.', 'Install versedeck again.');
  // Each verse stands in for a line of a file without a name, so that a problem tells which it is about.
  const locate: LoadedDeck['locate'] = (path) =>
    path[0] === 'cards' || path[0] === 'swords' ? { file: '', line: Number(path[1]), column: 1 } : loaded.locate(path);
  const { diagnostics, look } = layOutDeck({ ...loaded, deck: holding(loaded.deck, verses), locate }, USUAL_FORMAT);
  if (!look) throw badInput("The deck's template has an error, so nothing can be fitted.", 'Run `versedeck check`.');
  const unfit = new Set(diagnostics.filter(({ file }) => file === '').map(({ line }) => line));
  return verses.map((_, index) => !unfit.has(index));
}

function holding(deck: Deck, verses: readonly Verse[]): Deck {
  const cards = verses.map((verse) => ({ ...verse, id: verse.osis }));
  switch (deck.kind) {
    case 'cut-your-heart':
      return { ...deck, hearts: [], gold: [], swords: cards.map((card) => ({ ...card, answers: [] })) };
    case 'bible-cards':
      return { ...deck, cards: cards.map((card) => ({ ...card, category: deck.categories[0]?.id ?? '', number: 1 })) };
    case 'verse-cards':
      return { ...deck, cards: cards.map((card) => ({ ...card, category: deck.categories[0]?.id })) };
    case 'logos-66':
      return deck;
  }
}
