import type { Command } from 'commander';
import type { FigureTable } from '../../kinds/simulation.js';
import type { SimulatedDeck, SimulateOptions } from '../../pipeline/simulate.js';
import { reportDiagnostics } from '../diagnostics.js';
import { commandOnDecks, number, OPTIONS } from '../options.js';
import { harmless, highlight, print, printJson, progressReporter, tell } from '../terminal.js';

export const simulateCommand: Command = commandOnDecks('simulate')
  .description('play the games with bots, to see that they still play well')
  .addOption(OPTIONS.deck())
  .option('--rounds <count>', 'behind each figure; 100 by default', number)
  .option('--seed <number>', 'deal other cards; 1 by default', number)
  .option('--json', 'give the figures as JSON, on stdout')
  .action(async (dir: string | undefined, { json, ...options }: SimulateOptions & { json?: true }) => {
    const { simulate } = await import('../../pipeline/simulate.js');
    const { ok, diagnostics, decks } = await simulate(dir, { ...options, onProgress: progressReporter() });
    if (ok && json) printJson(Object.fromEntries(decks.map(({ id, figures }) => [id, figures])));
    else if (decks.length > 0) print(decks.map(formatDeck).join('\n\n'));
    // After the tables, where they are still on the screen.
    reportDiagnostics(diagnostics);
    if (!ok) return;
    if (decks.length === 0) tell('Nothing was played: this kind of deck has no game to tune.');
    else if (diagnostics.length === 0 && !json) print('\nThe bots found nothing that plays badly.');
  });

function formatDeck({ id, title, tables }: SimulatedDeck): string {
  return [highlight('cyan', oneLine(`== ${title} (${id}) ==`)), ...tables.map(formatTable)].join('\n\n');
}

function formatTable({ title, note, columns, rows }: FigureTable): string {
  const lines = [columns, ...rows].map((cells) => cells.map(oneLine));
  const widths = columns.map((_, column) => Math.max(...lines.map((cells) => cells[column]?.length ?? 0)));
  const pad = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(widths[column] ?? 0) : cell.padStart(widths[column] ?? 0);
  const rule = widths.map((width) => '-'.repeat(width));
  const body = lines.toSpliced(1, 0, rule).map((cells) => cells.map(pad).join('  '));
  return [highlight('bold', title), highlight('dim', note), ...body].join('\n');
}

function oneLine(text: string): string {
  return harmless(text).replace(/\s+/g, ' ');
}
