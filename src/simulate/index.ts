import { type BibleCardsFigures, simulateBibleCards } from '../kinds/bible-cards/simulate.js';
import { type CutYourHeartFigures, simulateCutYourHeart } from '../kinds/cut-your-heart/simulate.js';
import { type Logos66Figures, simulateLogos66 } from '../kinds/logos-66/simulate.js';
import type { Deck, VerseCardsDeck } from '../rules/decks.js';
import { bibleCardsConcerns, type Concern, cutYourHeartConcerns, logos66Concerns } from './concerns.js';
import { bibleCardsTables, cutYourHeartTables, logos66Tables } from './report.js';
import { type RunSettings, startRun } from './run.js';
import type { FigureTable } from './tables.js';

export type DeckFigures = BibleCardsFigures | Logos66Figures | CutYourHeartFigures;

export interface Simulation {
  readonly figures: DeckFigures;
  readonly tables: FigureTable[];
  readonly concerns: Concern[];
}

/** Plays a deck's games with the bots. The same deck and settings give the same figures. */
export function simulateDeck(deck: Exclude<Deck, VerseCardsDeck>, settings: RunSettings): Simulation {
  const run = startRun(settings);
  switch (deck.kind) {
    case 'bible-cards': {
      const figures = simulateBibleCards(deck, run);
      return { figures, tables: bibleCardsTables(figures), concerns: bibleCardsConcerns(figures) };
    }
    case 'logos-66': {
      const figures = simulateLogos66(deck, run);
      return { figures, tables: logos66Tables(deck, figures), concerns: logos66Concerns(deck, figures) };
    }
    case 'cut-your-heart': {
      const figures = simulateCutYourHeart(deck, run);
      return { figures, tables: cutYourHeartTables(deck, figures), concerns: cutYourHeartConcerns(deck, figures) };
    }
  }
}
