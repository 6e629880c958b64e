// What a build made, and how to print it.

import { sep } from 'node:path';
import type { BuiltFile } from '../pipeline/build/files.js';
import type { BuildOptions } from '../pipeline/build/plan.js';
import type { Changes } from '../pipeline/build/reprint.js';
import type { BuildResult, BuiltDeck } from '../pipeline/build.js';
import { MAIN_PRINTER, TARGETS } from '../pipeline/options.js';
import type { Printer } from '../pipeline/printer.js';
import type { ListedStock } from '../pipeline/stocks.js';
import type { Cutter } from '../print/cutters/machines.js';
import { counted } from '../rules/wording.js';
import { reportWarnings } from './diagnostics.js';
import { printerFlags } from './options.js';
import { harmless, highlight, print, shortPath } from './terminal.js';

type FileKind = BuiltFile['kind'];

const SHEET_KINDS: readonly FileKind[] = ['cards', 'chosen', 'reprint', 'reference'];
const TABLE_ADVICE =
  'Copy deck.json into the Saved Objects folder of Tabletop Simulator, and leave the pictures where it expects them.';

/** With the name of the printer whose saved answers were offered. */
type Asked = BuildOptions & { readonly printerName?: string };

export function reportBuild(result: BuildResult, options: Asked): void {
  reportWarnings(result.warnings);
  for (const { id, warnings } of result.decks) reportWarnings(warnings.map((warning) => `${id}: ${warning}`));
  const files = result.decks.flatMap((deck) => deck.files);
  const proof = files.find(({ kind }) => kind === 'proof');
  const toPrint = options.for ? [shopAdvice(files)] : homeAdvice(result, options);
  const advice = [
    ...(proof ? [`Read over ${proof.name} first: it shows every front beside its back.`] : []),
    ...(files.some(({ kind }) => kind !== 'proof') ? toPrint : []),
  ];
  print([...result.decks.flatMap(deckLines), ...(files.length > 0 ? ['', ...advice] : [])].join('\n'));
}

function shopAdvice(files: readonly BuiltFile[]): string {
  const sheet = files.find(({ name }) => name.endsWith('.txt'));
  return sheet ? `${sheet.name} says what to choose at the shop, and which file goes where.` : TABLE_ADVICE;
}

function deckLines(deck: BuiltDeck): string[] {
  const { title, files, removed, outdated } = deck;
  const details = [
    namesOf(files.map(({ name }) => name)) || 'It has nothing of that kind.',
    ...reprintLines(deck),
    ...(removed.length > 0 ? [`Removed, as stale: ${namesOf(removed)}`] : []),
    ...(outdated.length > 0 ? [`Left from before the cards or their size changed: ${namesOf(outdated)}`] : []),
  ];
  const place = harmless(shortPath(deck.folder) + sep);
  return [`${highlight('bold', title)}: ${extentOf(deck)}in ${place}`, ...details.map((line) => `  ${harmless(line)}`)];
}

function extentOf({ cards, files }: BuiltDeck): string {
  const sheets = files.filter(({ kind }) => kind === 'cards' || kind === 'chosen');
  const ordered = files.find((file) => file.cards && TARGETS.some((target) => target === file.kind))?.cards;
  if (sheets.length === 0) return ordered ? `${counted(ordered, 'card')}, ` : '';
  const counts = [...new Map(sheets.map((file) => [file.paper, file.sheets ?? 0]))];
  const same = new Set(counts.map(([, count]) => count)).size === 1;
  const on = counts.map(([paper, count]) => counted(count, 'sheet') + (same ? '' : ` of ${paper}`));
  return `${counted(cards, 'card')} on ${[...new Set(on)].join(' or ')}, `;
}

/** Shortens a list of files: both papers become one name, and a folder becomes its count. */
function namesOf(names: readonly string[]): string {
  const folders = new Map<string, number>();
  const folderOf = (name: string): string => name.slice(0, name.lastIndexOf('/') + 1);
  for (const name of names) folders.set(folderOf(name), (folders.get(folderOf(name)) ?? 0) + 1);
  const isCounted = (folder: string): boolean => folder !== '' && (folders.get(folder) ?? 0) > 3;
  const all = new Set(names.map((name) => (isCounted(folderOf(name)) ? folderOf(name) : name)));
  const shown = [...all].map((name) => {
    const on = (paper: string): string => name.replace(/-(letter|a4)\b/, `-${paper}`);
    const papers = all.has(on('letter')) && all.has(on('a4')) ? [on('letter'), on('a4')] : [name];
    const count = [...new Set(papers)].reduce((sum, each) => sum + (folders.get(each) ?? 0), 0);
    return (papers.length > 1 ? on('*') : name) + (isCounted(name) ? ` (${count} files)` : '');
  });
  return [...new Set(shown)].join(', ');
}

function reprintLines({ changesByPaper = {} }: BuiltDeck): string[] {
  const papers = Object.entries(changesByPaper).map(([paper, changes]) => ({ paper, lines: changeLines(changes) }));
  if (new Set(papers.map(({ lines }) => lines.join())).size === 1) return papers[0]?.lines ?? [];
  return papers.flatMap(({ paper, lines }) => lines.map((line) => `On ${paper}. ${line}`));
}

function changeLines({ added, changed, removed }: Changes): string[] {
  const lines = Object.entries({ Added: added, Changed: changed, Removed: removed })
    .filter(([, cards]) => cards.length > 0)
    .map(([verb, cards]) => {
      const named = cards.map(({ id, label, copies }) => `${label} (${id})${copies > 1 ? ` × ${copies}` : ''}`);
      return `${verb}: ${named.join(', ')}`;
    });
  return added.length + changed.length > 0 ? lines : [...lines, 'Nothing needs to be printed again.'];
}

function homeAdvice({ decks, stock, printer, savedAnswersUsed }: BuildResult, asked: Asked): string[] {
  const { copies = 1, cutter, printerName } = asked;
  const files = decks.flatMap((deck) => deck.files);
  const has = (...kinds: readonly FileKind[]): boolean => files.some(({ kind }) => kinds.includes(kind));
  const twoSided = has(...SHEET_KINDS) && printer.layout !== 'fronts' && printer.layout !== 'fold';
  const bothPapers = new Set(files.flatMap(({ paper }) => paper ?? [])).size > 1;
  const saved = printerFlags(savedAnswersUsed);
  const whose = printerName === MAIN_PRINTER ? '' : harmless(` for "${printerName}"`);
  return [
    `${bothPapers ? 'For *, take your paper: letter or a4. ' : ''}Print at 100% ("Actual size"), never "Fit to page".`,
    ...(stock && has(...SHEET_KINDS) ? stockAdvice(stock, printer) : []),
    skipAdvice(files, asked),
    !stock && has(...SHEET_KINDS) && `Cards: ${cutter ? cutterAdvice(cutter, printer) : sheetAdvice(printer)}`,
    has('booklet') && 'Booklet: two-sided, flipped on the short edge; fold the stack and staple it.',
    has('box') && 'Box: one-sided on cardstock; cut the solid lines and fold the dashed.',
    has('box') && copies > 1 && `A box holds one set, so print its file ${copies} times.`,
    saved && `Used your saved answers${whose}: ${saved}. To do without them, add --ignore-saved.`,
    twoSided && !printer.offset && 'Before you use cardstock, run `versedeck calibrate` so that backs meet fronts.',
  ].filter((line): line is string => Boolean(line));
}

function stockAdvice({ name, hasBleed }: ListedStock, { layout = 'duplex', flip = 'long' }: Printer): string[] {
  const sides = layout === 'fronts' ? 'one-sided' : `two-sided, flipped on the ${flip} edge`;
  return [
    harmless(`First print the test page on plain paper, and hold it against a sheet of ${name} to the light.`),
    `Cards: ${layout === 'manual' ? sheetAdvice({ layout, flip }) : `${sides}.`}`,
    ...(hasBleed ? [] : ['This stock has no room for bleed, so any colour that runs to the edge stops short of it.']),
  ];
}

function skipAdvice(files: readonly BuiltFile[], { skip }: Asked): string | undefined {
  const name = files.find(({ isPartUsed }) => isPartUsed)?.name;
  return name && harmless(`${name} starts at cell ${(skip ?? 0) + 1}, so put the part-used sheet in first.`);
}

function sheetAdvice({ layout = 'duplex', flip = 'long' }: Printer): string {
  return {
    duplex: `two-sided on cardstock, flipped on the ${flip} edge; cut along the guides on the fronts.`,
    manual: `print the fronts, turn the stack over on its ${flip} edge, and print the backs on it.`,
    fronts: 'one-sided; cut along the guides, and sleeve each with a playing card behind it.',
    fold: 'one-sided; fold on the dashes, glue, and then cut.',
  }[layout];
}

function cutterAdvice(cutter: Cutter, { layout = 'duplex', flip = 'long' }: Printer): string {
  const sides = layout === 'fronts' ? 'one-sided' : `two-sided, flipped on the ${flip} edge`;
  const program = cutter === 'cricut' ? 'Design Space' : 'Silhouette Studio';
  return `${sides}; steps.txt, beside the sheets, has what to type into ${program}.`;
}
