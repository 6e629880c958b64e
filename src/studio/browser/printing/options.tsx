// The choices that bear on the item in view.
import type { VNode } from 'preact';
import { VENDORS } from '../../../print/vendors.js';
import { range } from '../../../rules/lists.js';
import { capitalised } from '../../../rules/wording.js';
import {
  type Cutting,
  type Equipment,
  layoutsFor,
  ON_SHEETS,
  TAKES_CARDS,
  TAKES_SETS,
} from '../../printing/protocol.js';
import { linkTo, useStudio } from '../context.js';
import { Choices, type MenuItem, SelectInput, Tick } from '../controls.js';
import { BOX_SIDE, type Choosing, COPIES, THICKNESS, UNCALIBRATED } from './choices.js';
import { CardChooser } from './chosen.js';
import { isWrong, Measure } from './measure.js';
import { PAPER_NAMES } from './words.js';

const CUTTINGS: readonly MenuItem<Cutting>[] = [
  { value: 'hand', label: 'Scissors or a trimmer' },
  { value: 'stock', label: 'Pre-cut stock, such as Avery' },
  { value: 'silhouette', label: 'A Silhouette machine' },
  { value: 'cricut', label: 'A Cricut machine' },
  { value: 'outlines', label: 'A machine that reads no marks' },
  { value: 'shop', label: 'A print shop' },
];
export const PAPERS = (['a4', 'letter'] as const).map((value) => ({ value, label: PAPER_NAMES[value] }));
const LAYOUTS = {
  duplex: { label: 'Both sides', note: 'For a printer that turns the sheet itself.' },
  manual: { label: 'Both sides, by hand', note: 'One side first; then you feed the sheets again.' },
  fold: { label: 'Fold and glue', note: 'Fronts beside their backs, so that they always meet.' },
  fronts: { label: 'Fronts only', note: 'For card sleeves.' },
};
const WHICH = [
  { value: 'all', label: 'All' },
  { value: 'chosen', label: 'Chosen' },
  { value: 'changed', label: 'Changed' },
] as const;
const SHOPS = (['mpc', 'gamecrafter', 'drivethru'] as const).map((value) => ({ value, label: VENDORS[value].name }));
const BOX_SIDES = ['Width', 'Height', 'Depth'];

interface Props {
  readonly choosing: Choosing;
  readonly equipment: Equipment;
}

/** Whether a measure that is in view cannot be used as it is typed. */
export function isUnsettled({ choices: { thickness, boxSize = [] }, job }: Choosing): boolean {
  if (TAKES_SETS.includes(job.item) && job.sets === undefined) return true;
  if (job.item === 'box') return isWrong(thickness, THICKNESS);
  return job.item === 'order' && job.which === 'all' && !job.boxSize && boxSize.some((side) => side.trim());
}

export function PrintOptions({ choosing, equipment }: Props): VNode {
  const { choices, job, choose } = choosing;
  const { item, cutting, which } = job;
  const isAtHome = !['order', 'proof', 'site'].includes(item);
  const isOnSheets = ON_SHEETS.includes(item);
  const takesCards = TAKES_CARDS.includes(item);
  const canSaveInk = cutting !== 'shop' && item !== 'site' && item !== 'test' && !(takesCards && which === 'changed');
  return (
    <section class="print-options" aria-label="Choices">
      <SelectInput label="Cut by" options={CUTTINGS} value={cutting} onChange={(cutting) => choose({ cutting })} />
      {cutting === 'stock' && <StockOptions choosing={choosing} equipment={equipment} />}
      {cutting === 'shop' && (
        <SelectInput label="Shop" options={SHOPS} value={job.shop ?? 'mpc'} onChange={(shop) => choose({ shop })} />
      )}
      {cutting === 'silhouette' && isOnSheets && (
        <Tick
          label="Four marks, for a Cameo 5 Alpha"
          value={job.marks === 4}
          onChange={(isOn) => choose({ marks: isOn ? 4 : 3 })}
        />
      )}
      {isAtHome && cutting !== 'stock' && (
        <Choices
          variant="chips"
          label="Paper"
          options={PAPERS}
          value={job.paper}
          onChange={(paper) => choose({ paper })}
        />
      )}
      {takesCards && (
        <Choices
          variant="chips"
          label="Which cards"
          options={WHICH}
          value={which}
          onChange={(which) => choose({ which })}
        />
      )}
      {takesCards && which === 'chosen' && (
        <CardChooser chosen={job.chosen} onChange={(chosen) => choose({ chosen })} />
      )}
      {TAKES_SETS.includes(item) && (
        <Measure
          label="Sets"
          limits={COPIES}
          isNeeded
          value={choices.sets ?? '1'}
          onChange={(sets) => choose({ sets })}
        />
      )}
      {isOnSheets && (
        <SelectInput
          label="Sides"
          options={layoutsFor(cutting).map((value) => ({ value, ...LAYOUTS[value] }))}
          help={LAYOUTS[job.layout].note}
          value={job.layout}
          onChange={(layout) => choose({ layout })}
        />
      )}
      {item === 'box' && (
        <Measure
          label="Thickness of a card, in mm"
          help="Measure your stack, and divide by the number of cards."
          placeholder="0.3"
          limits={THICKNESS}
          value={choices.thickness}
          onChange={(thickness) => choose({ thickness })}
        />
      )}
      {item === 'order' && which === 'all' && <BoxSize choosing={choosing} />}
      {(isOnSheets || item === 'box') && <PrinterMenu choosing={choosing} equipment={equipment} />}
      <div>
        {canSaveInk && (
          <Tick
            label="Save ink: leave large areas white"
            value={!!job.savesInk}
            onChange={(savesInk) => choose({ savesInk })}
          />
        )}
        {cutting === 'hand' && isOnSheets && (
          <Tick
            label="Bleed: run the art past each cut"
            value={!!job.bleeds}
            onChange={(bleeds) => choose({ bleeds })}
          />
        )}
      </div>
    </section>
  );
}

function StockOptions({ choosing: { job, choose }, equipment: { stocks = [] } }: Props): VNode {
  const { cardsPerSheet = 1, size = '', hasBleed } = stocks.find(({ id }) => id === job.stock) ?? {};
  const cards = capitalised(size.replace(/(\d)x([\d.]+)/, '$1 × $2 '));
  return (
    <>
      <SelectInput
        label="Stock"
        options={stocks.map(({ id, name, paper }) => ({ value: id, label: `${name} (${PAPER_NAMES[paper]})` }))}
        help={`${cards} cards, ${cardsPerSheet} to a sheet. ${hasBleed ? '' : 'Art stops short of the edge.'}`}
        value={job.stock ?? ''}
        onChange={(stock) => choose({ stock, skip: 0 })}
      />
      {job.item === 'cards' && (
        <SelectInput
          label="First sheet"
          options={range(cardsPerSheet).map((used) => ({
            value: String(used),
            label: used === 0 ? 'A new one' : `Part-used: start at cell ${used + 1}`,
          }))}
          value={String(job.skip ?? 0)}
          onChange={(used) => choose({ skip: Number(used) })}
        />
      )}
    </>
  );
}

function BoxSize({ choosing: { choices, choose } }: Pick<Props, 'choosing'>): VNode {
  const sides = choices.boxSize ?? ['', '', ''];
  return (
    <fieldset class="field">
      <legend class="label">The shop’s box, in mm</legend>
      <div class="measures">
        {BOX_SIDES.map((label, index) => (
          <Measure
            key={label}
            label={label}
            limits={BOX_SIDE}
            isNeeded={sides.some((side) => side.trim())}
            value={sides[index]}
            onChange={(typed) => choose({ boxSize: sides.with(index, typed) })}
          />
        ))}
      </div>
      <small>From fold to fold on its template. Left empty, the box is sized for the cards.</small>
    </fieldset>
  );
}

function PrinterMenu({ choosing: { job, choose }, equipment: { printers = [] } }: Props): VNode {
  const { live } = useStudio();
  const options = [
    ...printers.map(({ name }) => ({ value: name, label: name })),
    { value: UNCALIBRATED, label: 'Not calibrated' },
  ];
  return (
    <div class="printer">
      <SelectInput
        label="Printer"
        options={options}
        value={job.printer ?? UNCALIBRATED}
        onChange={(printer) => choose({ printer, layout: undefined })}
      />
      <a class="button" href={linkTo(live.id, 'print', 'calibrate')}>
        Calibrate
      </a>
    </div>
  );
}
