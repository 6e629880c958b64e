// What has been chosen in the Print section, and the job that it comes to.
import { useState } from 'preact/hooks';
import type { PaperId } from '../../../print/paper.js';
import { CUTTINGS, type Equipment, type Item, layoutsFor, type PrintJob } from '../../printing/protocol.js';
import { type DeckView, QUICK_REFERENCE } from '../../protocol.js';
import { useStudio } from '../context.js';
import { usePreference } from '../hooks.js';

/** As they are typed, so a measure may be half written. */
export interface PrintChoices extends Omit<Partial<PrintJob>, 'sets' | 'thickness' | 'boxSize'> {
  readonly sets?: string;
  readonly thickness?: string;
  readonly boxSize?: readonly string[];
}

/** Stands for no printer, which is a choice too. */
export const UNCALIBRATED = '';

export interface Limits {
  readonly min: number;
  readonly max: number;
  readonly isWhole?: boolean;
}

export const COPIES: Limits = { min: 1, max: 1000, isWhole: true };
export const THICKNESS: Limits = { min: 0.1, max: 1.5 };
export const BOX_SIDE: Limits = { min: 5, max: 300 };

/** Takes a decimal comma, a unit and a true minus sign. Undefined unless it is a number within the limits. */
export function numberIn(typed: string | undefined, { min, max, isWhole }: Limits): number | undefined {
  const text = (typed ?? '')
    .normalize('NFKC')
    .replace(/[−–]/, '-')
    .replace(/\s|mm\s*$/g, '');
  const isNumber = (isWhole ? /^\d+$/ : /^[-+]?(\d+[.,]?\d*|[.,]\d+)$/).test(text);
  const value = Number(text.replace(',', '.'));
  return isNumber && value >= min && value <= max ? value : undefined;
}

/** Lasts as long as the tab, through reloads, if the browser allows. It gives the value, and changes parts of it. */
export function useKept<Value extends object>(name: string, start: Value): [Value, (some: Partial<Value>) => void] {
  const [value, setValue] = useState<Value>(() => ({ ...start, ...kept(name) }));
  const change = (some: Partial<Value>): void => {
    keep(name, some);
    setValue((last) => ({ ...last, ...some }));
  };
  return [value, change];
}

function kept(name: string): object {
  try {
    return JSON.parse(sessionStorage.getItem(name) ?? '{}');
  } catch {
    return {};
  }
}

/** Without `some`, all that was kept is dropped. */
export function keep(name: string, some?: object): void {
  try {
    sessionStorage.setItem(name, JSON.stringify(some ? { ...kept(name), ...some } : {}));
  } catch {
    // The choices then last until the page is left.
  }
}

export function choicesName(deck: string): string {
  return `print ${deck}`;
}

export function usePaper(): [PaperId, (paper: PaperId) => void] {
  return usePreference('paper', /-(US|CA|MX|PH)$/.test(navigator.language) ? ['letter', 'a4'] : ['a4', 'letter']);
}

export interface Choosing {
  readonly choices: PrintChoices;
  readonly job: PrintJob & Required<Pick<PrintJob, 'cutting' | 'paper' | 'layout' | 'which' | 'chosen'>>;
  readonly items: readonly Item[];
  choose(some: PrintChoices): void;
}

/** The paper and the tools are remembered for good. What is right for one job only goes with the tab. */
export function useChoices({ printers = [], usualPrinter, stocks = [] }: Equipment): Choosing {
  const { live, view } = useStudio();
  const [paper, setPaper] = usePaper();
  const [cutting, setCutting] = usePreference('cutting', CUTTINGS);
  const [shop, setShop] = usePreference('shop', ['mpc', 'gamecrafter', 'drivethru']);
  const usualStock = stocks.find((each) => each.paper === paper)?.id ?? '';
  const [stock, setStock] = usePreference('stock', [usualStock, ...stocks.map(({ id }) => id)]);
  const [choices, change] = useKept<PrintChoices>(choicesName(live.id), {});
  const choose = ({ paper, cutting, shop, stock, ...some }: PrintChoices): void => {
    if (paper) setPaper(paper);
    if (cutting) setCutting(cutting);
    if (shop) setShop(shop);
    if (stock) setStock(stock);
    change(some);
  };

  const items = itemsFor(cutting, view);
  const printer = printers.find(({ name }) => name === (choices.printer ?? usualPrinter));
  const layouts = layoutsFor(cutting);
  const ids = new Set(view.cards.map(({ id }) => id));
  const sheet = stocks.find(({ id }) => id === stock);
  const boxSize = choices.boxSize?.flatMap((side) => numberIn(side, BOX_SIDE) ?? []);
  const job: Choosing['job'] = {
    ...choices,
    item: items.find((item) => item === choices.item) ?? (items[0] as Item),
    cutting,
    paper: (cutting === 'stock' && sheet?.paper) || paper,
    shop,
    stock,
    skip: (choices.skip ?? 0) < (sheet?.cardsPerSheet ?? 0) ? choices.skip : 0,
    printer: printer?.name,
    layout: layouts.find((each) => each === (choices.layout ?? printer?.answers.layout)) ?? layouts[0],
    which: choices.which ?? 'all',
    chosen: Object.fromEntries(Object.entries(choices.chosen ?? {}).filter(([id]) => ids.has(id))),
    sets: numberIn(choices.sets ?? '1', COPIES),
    thickness: numberIn(choices.thickness, THICKNESS),
    boxSize: boxSize?.length === 3 ? boxSize : undefined,
  };
  return { choices, job, items, choose };
}

function itemsFor(cutting: PrintJob['cutting'], { cards }: DeckView): Item[] {
  if (cutting === 'shop') return ['order', 'proof', 'rulebook', 'site'];
  return [
    'cards',
    ...(cutting === 'stock' ? (['test'] as const) : []),
    ...(cards.some(({ group }) => group === QUICK_REFERENCE) ? (['reference'] as const) : []),
    ...(['box', 'rulebook', 'booklet', 'proof', 'site'] as const),
  ];
}
