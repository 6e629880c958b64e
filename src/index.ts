// The public `versedeck`. What is exported here is kept for good.

export { VersedeckError } from './core/error.js';
export type { Diagnostic, Location } from './core/problem.js';
export type { EditDiagnostic } from './deck/edit/apply.js';
export type { Answer, Edit, FieldChanges, VerseChange } from './deck/edit/types.js';
export type { DeckFigures } from './kinds/index.js';
export type { BuiltFile } from './pipeline/build/files.js';
export type { BuildOptions } from './pipeline/build/plan.js';
export type { ChangedCard, Changes } from './pipeline/build/reprint.js';
export { type BuildResult, type BuiltDeck, build } from './pipeline/build.js';
export { type CalibrateOptions, calibrate } from './pipeline/calibrate.js';
export { type CheckOptions, type CheckResult, check } from './pipeline/check.js';
export { type AddOptions, type AddResult, addCard } from './pipeline/editing/add.js';
export {
  deckVersion,
  type EditOptions,
  type EditResult,
  editDeck,
  type FileChange,
  removeCard,
  swapCards,
  undoChanges,
} from './pipeline/editing/edit.js';
export { type ImportOptions, type ImportResult, importCards } from './pipeline/editing/import.js';
export {
  type ImportBibleOptions,
  type ImportBibleResult,
  type ImportedBible,
  importBible,
} from './pipeline/editing/import-bible.js';
export { type InitOptions, type InitResult, initDeck, updateSchemas } from './pipeline/editing/init.js';
export { type FoundVerse, type SearchOptions, type SearchResult, search } from './pipeline/editing/search.js';
export { type TranslateResult, translateDeck } from './pipeline/editing/translate.js';
export { type ExportOptions, type ExportResult, exportDecks } from './pipeline/export.js';
export type { Outcome } from './pipeline/load.js';
export type { Progress } from './pipeline/options.js';
export { markPrinted, type PrintedOptions, type PrintedResult } from './pipeline/printed.js';
export type { Printer, SavedPrinter } from './pipeline/printer.js';
export {
  forgetPrinter,
  type NamedPrinter,
  savedPrinter,
  savedPrinters,
  savePrinter,
  setDefaultPrinter,
} from './pipeline/saved-printers.js';
export { type SimulatedDeck, type SimulateOptions, type SimulateResult, simulate } from './pipeline/simulate.js';
export { type SiteOptions, type SiteResult, site } from './pipeline/site.js';
export { type ListedStock, stocks } from './pipeline/stocks.js';
export { type VerseOptions, type VerseResult, verse } from './pipeline/verse.js';
export type { Deck } from './rules/decks.js';
export { type Studio, type StudioOptions, studio } from './studio/index.js';
