// The public `versedeck`. What is exported here is kept for good.
export type { Diagnostic, Location } from './content/diagnostic.js';
export { type BuildResult, type BuiltDeck, build } from './pipeline/build.js';
export type { BuildOptions } from './pipeline/build-options.js';
export { type CalibrateOptions, calibrate } from './pipeline/calibrate.js';
export type { ChangedCard, Changes } from './pipeline/changes.js';
export { type CheckOptions, type CheckResult, check } from './pipeline/check.js';
export type { BuiltFile } from './pipeline/deck-writer.js';
export { type ExportOptions, type ExportResult, exportDecks } from './pipeline/export.js';
export { VersedeckError } from './pipeline/failure.js';
export type { Outcome } from './pipeline/outcome.js';
export { markPrinted, type PrintedOptions, type PrintedResult } from './pipeline/printed.js';
export { forgetPrinter, type Printer, savedPrinter, savePrinter } from './pipeline/printer.js';
export type { Progress } from './pipeline/progress.js';
export { type SimulatedDeck, type SimulateOptions, type SimulateResult, simulate } from './pipeline/simulate.js';
export { type VerseOptions, type VerseResult, verse } from './pipeline/verse.js';
export type { Deck } from './rules/decks.js';
export type { DeckFigures } from './simulate/index.js';
