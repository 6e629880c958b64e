// The public `versedeck/rules`. It imports nothing from outside this folder, and runs in a browser.

export type { AnswerReading } from './answers.js';
export { BOOK_IDS, type BookId, type BookNames, type NewTestamentBookId } from './books.js';
export type { BotOptions } from './bots.js';
export { type CutYourHeart, cutYourHeart } from './cut-your-heart/index.js';
export type * from './cut-your-heart/types.js';
export type * from './decks.js';
export type { DescribeOptions } from './describe.js';
export { RulesError } from './errors.js';
export type {
  Game,
  GameName,
  GameResult,
  GameState,
  GameView,
  PlayerLimits,
  SpectatorView,
  StartOptions,
} from './game.js';
export type { LanguageOptions } from './language.js';
export type { PlayedCard, WildOptions } from './logos-66/cards.js';
export type { Verdict } from './logos-66/check.js';
export { type Logos66, logos66 } from './logos-66/index.js';
export type { NearestLaydown, PartialCombination } from './logos-66/laydown.js';
export type { Finisher, RoundStanding } from './logos-66/round.js';
export type * from './logos-66/types.js';
export type { RulesLanguage } from './phrases.js';
export {
  type BookPlay,
  type PromiseBooks,
  type PromiseBooksEvent,
  type PromiseBooksMove,
  type PromiseBooksOptions,
  type PromiseBooksState,
  type PromiseBooksView,
  promiseBooks,
} from './promise-books.js';
export type { HandKind, HandName, HandRank, HandValue } from './promise-hands/hands.js';
export { type PromiseHands, promiseHands } from './promise-hands/index.js';
export type { Comparison, DecidingStep } from './promise-hands/order.js';
export type * from './promise-hands/types.js';
export {
  type SpokenWord,
  type SpokenWordEvent,
  type SpokenWordMove,
  type SpokenWordOptions,
  type SpokenWordState,
  type SpokenWordView,
  spokenWord,
} from './spoken-word.js';
