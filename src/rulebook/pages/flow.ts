import { type Block, type Heading, plainText } from '../document.js';
import { setFigure } from './figure.js';
import { setContents, setFacts, setMarginContents, setTitle } from './opening.js';
import { breakCostAfter, isWide, setBox, setProse, setQrCode } from './prose.js';
import type { Setting } from './setting.js';
import { BREAK, diamond, fromLine, heightOf, rule, type Slice, sliceOf, stacked, withGapAbove } from './slice.js';
import { planTables, setTable } from './table.js';
import { measure, setText } from './text.js';

/** In ems: the space above and below each kind of block. Between two blocks, the larger counts. */
const SPACE: Readonly<Record<Block['kind'], number>> = {
  paragraph: 0.5,
  list: 0.5,
  quote: 0.9,
  table: 0.9,
  figure: 1,
  illustrations: 1,
  box: 0.9,
  qr: 1,
  contents: 1,
  title: 0.8,
  facts: 0.8,
  rule: 0.9,
  heading: 0,
  'new-page': 0,
};

/** How much of what follows a heading must share its page, in ems. */
const KEPT_WITH_HEADING = { 2: 9, 3: 2.5 };

interface SetBlock {
  readonly block: Block;
  readonly slices: Slice[];
  /** It reaches into the margin, where subheadings stand. */
  readonly wide: boolean;
}

/** The whole rulebook as one long column of slices. */
export function flow(blocks: readonly Block[], setting: Setting): Slice[] {
  const { area, textColumn, voices, colours } = setting;
  const planOf = planTables(blocks, setting);
  const sections = blocks.filter((block): block is Heading => block.kind === 'heading' && block.level === 2);
  const setBlock = (block: Block): [slices: Slice[], wide: boolean] => {
    switch (block.kind) {
      case 'title':
        return [[setTitle(block, setting)], true];
      case 'facts':
        return [[setFacts(block, setting)], true];
      case 'contents':
        return [setContents(sections, setting), true];
      case 'heading':
        return [setHeading(block, setting), true];
      case 'table':
        return [setTable(block, planOf(block), setting), planOf(block).wide];
      case 'figure':
        return [setFigure(block, area, setting), true];
      case 'box':
        return [setBox(block, setting), isWide(block)];
      case 'qr':
        return [[setQrCode(block, setting)], false];
      case 'rule':
        return [[sliceOf([rule(textColumn.x, 0.5, textColumn.width, colours.line)], 1)], false];
      case 'new-page':
        return [[], true];
      default:
        return [setProse([block], textColumn, voices.body, setting), false];
    }
  };
  const all = blocks.flatMap((block): SetBlock[] => {
    const [slices, wide] = setBlock(block);
    return slices.length > 0 || block.kind === 'new-page' ? [{ block, slices, wide }] : [];
  });
  for (const [index, each] of all.entries()) space(all[index - 1], each, setting);
  for (const [index, each] of all.entries()) {
    if (each.block.kind === 'heading') placeHeading(each.block, all, index, setting);
    if (each.block.kind === 'contents' && !setting.compact) placeContents(all.slice(0, index), each, sections, setting);
  }
  if (setting.compact) makeCover(all, setting);
  const column = all.flatMap(({ block, slices }) => fromLine(block.line, slices));
  keepTails(column, 0.3 * area.height);
  return column;
}

/** The last `height` of a section is better finished on its page than left at the top of the next. */
function keepTails(slices: readonly Slice[], height: number): void {
  let below = Number.POSITIVE_INFINITY;
  for (const slice of slices.toReversed()) {
    below = slice.section === undefined ? below + slice.height + slice.gap : 0;
    if (below > 0 && below < height) slice.breakCost += BREAK.nearEndOfSection;
  }
}

/** What comes before a booklet's first heading is its cover, where the title grows to fill the page. */
function makeCover(all: readonly SetBlock[], setting: Setting): void {
  const end = all.findIndex(({ block }) => block.kind === 'heading' || block.kind === 'new-page');
  const [opening, inside] = [all[0], all.slice(end).flatMap(({ slices }) => slices)[0]];
  if (end < 0 || opening?.block.kind !== 'title' || !inside) return;
  const cover = all.slice(0, end).flatMap(({ slices }) => slices);
  const spare = setting.area.height - heightOf(cover) - (cover.at(-1)?.backdrop?.padding ?? 0);
  if (spare < 0) return;
  opening.slices[0] = setTitle(opening.block, setting, Math.floor(spare));
  inside.startsPage = true;
}

function space(before: SetBlock | undefined, { block, slices }: SetBlock, { em }: Setting): void {
  const [first, above] = [slices[0], before?.block];
  if (!first) return;
  const padding = (first.backdrop?.padding ?? 0) + (before?.slices.at(-1)?.backdrop?.padding ?? 0);
  const below = above ? SPACE[above.kind] : 0;
  first.startsPage = above?.kind === 'new-page';
  if (block.kind === 'heading' && block.level === 2) {
    withGapAbove(slices, 1.9 * em + padding, BREAK.beforeSection);
  } else if (above?.kind === 'heading') {
    withGapAbove(slices, (above.level === 2 ? 0.55 : 0.6 * SPACE[block.kind]) * em + padding, BREAK.never);
  } else if (block.kind === 'heading') {
    withGapAbove(slices, Math.max(below + 0.3, 1) * em + padding, BREAK.beforeSubheading);
  } else {
    const isSmallPrint = block.kind === 'box' && block.style === 'small';
    const gap = Math.max(below, isSmallPrint ? 1.6 : SPACE[block.kind]) * em + padding;
    // A box belongs with the rule that it adds to.
    withGapAbove(slices, gap, block.kind === 'box' ? BREAK.beforeBox : breakCostAfter(above, block));
  }
}

function setHeading({ level, text }: Heading, setting: Setting): Slice[] {
  const { area, voices, colours, em } = setting;
  const voice = level === 2 ? voices.section : voices.subheading;
  const lines = setText(text, { voice, column: area, balance: true }, setting);
  const slice = sliceOf(stacked(lines), heightOf(lines));
  if (level === 3) return [slice];
  const start = area.x + measure(text, voice, setting).most + 0.8 * em;
  const [end, y] = [area.x + area.width, voice.leading / 2];
  const ornament =
    end - start > 2 * em
      ? [rule(start, y, end - start - 2, colours.accent, 0.75), diamond(end - 3, y, 3, colours.accent)]
      : [];
  return [{ ...slice, items: [...slice.items, ...ornament], section: plainText(text) }];
}

/** Ties a heading to what follows it. On a full page, a subheading moves into the margin beside its text. */
function placeHeading(heading: Heading, all: readonly SetBlock[], index: number, setting: Setting): void {
  const { em, margin: column, voices } = setting;
  const own = all[index]?.slices ?? [];
  const next = all.slice(index + 1, index + 8);
  const until = (stop: (block: SetBlock) => boolean): Slice[] => {
    const end = next.findIndex(stop);
    return (end < 0 ? next : next.slice(0, end)).flatMap(({ slices }) => slices);
  };
  const endsIt = ({ block }: SetBlock): boolean => block.kind === 'heading' && block.level <= heading.level;
  keepTogether(until(endsIt), KEPT_WITH_HEADING[heading.level] * em);

  const beside = until(({ wide }) => wide);
  const [first, above] = [beside[0], own[0]];
  if (heading.level === 2 || setting.compact || !first || !above || first.backdrop) return;
  const lines = setText(heading.text, { voice: voices.subheading, column, balance: true }, setting);
  if (lines.length > 3) return;
  putInMargin(sliceOf(stacked(lines), heightOf(lines)), beside);
  Object.assign(first, { gap: above.gap, breakCost: above.breakCost, startsPage: above.startsPage });
  own.length = 0;
}

/** On a full page, short contents move into the margin beside the text before them. */
function placeContents(
  before: readonly SetBlock[],
  own: SetBlock,
  sections: readonly Heading[],
  setting: Setting,
): void {
  const start = before.findLastIndex(({ wide }) => wide) + 1;
  const beside = before.slice(start).flatMap(({ slices }) => slices);
  const contents = setMarginContents(sections, setting);
  // After a subheading, the margin is taken.
  if (beside.length === 0 || before[start - 1]?.block.kind === 'heading' || beside.some(({ backdrop }) => backdrop))
    return;
  if (contents.height > setting.area.height / 3) return;
  putInMargin(contents, beside);
  own.slices.length = 0;
}

function putInMargin({ items, height, deferred }: Slice, beside: readonly Slice[]): void {
  const [first, last] = [beside[0] as Slice, beside.at(-1) as Slice];
  const { breakCost } = first;
  keepTogether(beside, height);
  last.height += Math.max(0, height - heightOf(beside));
  Object.assign(first, { items: [...items, ...first.items], deferred, breakCost });
}

function keepTogether(slices: readonly Slice[], height: number): void {
  let used = 0;
  for (const slice of slices) {
    if (used >= height) return;
    slice.breakCost = BREAK.never;
    used += slice.height + (used > 0 ? slice.gap : 0);
  }
}
