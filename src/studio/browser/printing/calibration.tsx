// From one printed sheet to a saved printer, a step at a time.
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Printer } from '../../../pipeline/printer.js';
import { type Equipment, GIVEN_PRINTER } from '../../printing/protocol.js';
import type { ProblemView } from '../../protocol.js';
import { linkTo, useStudio } from '../context.js';
import { Button, Choices, TextInput, Tick } from '../controls.js';
import { addressOf, ask } from '../live.js';
import { ProblemList } from '../problems.js';
import { choicesName, keep, useKept, usePaper } from './choices.js';
import { Downloads } from './downloads.js';
import { useJob } from './job.js';
import { Measure } from './measure.js';
import { PAPERS } from './options.js';
import { Pages } from './pages.js';
import { answersIn, DISTANCE, type Readings, RULER_LIMITS, readingsOf } from './readings.js';
import { adviceOf } from './words.js';

const KEPT_AS = 'calibration';
const TURNINGS = [
  { value: 'duplex', label: 'The printer turns the sheet' },
  { value: 'manual', label: 'I put it back in myself', note: 'Page 1 says how.' },
] as const;
const ORDERS = [
  { value: 'same', label: 'I turned it over' },
  { value: 'reversed', label: 'The same side stayed up' },
] as const;
const FLIPS = [
  { value: 'long', label: 'In the top ring' },
  { value: 'short', label: 'In the bottom ring' },
] as const;
const FITTED = 'If it really is further out, print again without “Fit to page”.';
const UNANSWERED: ProblemView = {
  code: 'unanswered',
  message: 'An answer is missing, or cannot be right.',
  hint: 'Look over each step above.',
};

export function Calibration({ equipment }: { equipment: Equipment }): VNode {
  const { live, notify } = useStudio();
  const [paper, setPaper] = usePaper();
  const shown = useJob({ item: 'calibration', paper });
  const [printers, setPrinters] = useState(equipment.printers?.filter(({ name }) => name !== GIVEN_PRINTER) ?? []);
  const [readings, change] = useKept<Readings>(KEPT_AS, { name: '', layout: 'duplex' });
  const [outcome, setOutcome] = useState<{ isBusy?: boolean; problems?: readonly ProblemView[] }>();
  const set = (some: Partial<Readings>): void => {
    change(some);
    setOutcome((last) => last && {});
  };
  const fold = (name: string): string => name.normalize().replace(/\s+/g, ' ').trim().toLowerCase();
  const namesake = printers.find(({ name }) => fold(name) === fold(readings.name));

  const save = async (event: Event): Promise<void> => {
    event.preventDefault();
    const answers = answersIn(readings, namesake?.answers);
    if (!answers) return setOutcome({ problems: [UNANSWERED] });
    setOutcome({ isBusy: true });
    const { name, isUsual } = readings;
    const saved = await ask<Equipment>(addressOf(live.id, 'calibration'), { name, answers, isUsual });
    if (!saved.ok) return setOutcome(saved);
    keep(KEPT_AS);
    keep(choicesName(live.id), { printer: saved.usualPrinter, layout: undefined });
    notify({ text: `Saved the printer ${saved.usualPrinter}` });
    location.hash = linkTo(live.id, 'print');
  };
  const show = (name: string, answers: Printer): void => set({ ...readingsOf(answers), name });
  const forget = async (name: string, answers: Printer): Promise<void> => {
    setOutcome({ isBusy: true });
    const reply = await ask(addressOf(live.id, 'forget-printer'), { name });
    if (!reply.ok) return setOutcome(reply);
    setPrinters(printers.filter((each) => each.name !== name));
    // So that saving brings it back.
    show(name, answers);
    notify({ text: `Forgot the printer ${name}. Its answers are still in the form.` });
  };
  const measure = (name: 'x' | 'y' | 'right' | 'down', label: string, isNeeded?: boolean): VNode => (
    <Measure
      label={label}
      limits={DISTANCE}
      isNeeded={isNeeded}
      value={readings[name]}
      onChange={(typed) => set({ [name]: typed })}
    />
  );
  const ruler = (name: 'rulerX' | 'rulerY', label: string, placeholder: string): VNode => (
    <Measure
      label={label}
      limits={RULER_LIMITS[name]}
      placeholder={placeholder}
      advice={FITTED}
      value={readings[name]}
      onChange={(typed) => set({ [name]: typed })}
    />
  );

  return (
    <div class="desk printing">
      <div class="print-desk calibration">
        <form class="print-options" onSubmit={save}>
          <div>
            <a href={linkTo(live.id, 'print')}>Back to Print</a>
            <h2>Calibrate a printer</h2>
            <p>Most printers put a sheet’s back a little out of line with its front. One sheet measures how far.</p>
          </div>
          {printers.length > 0 && (
            <div class="actions">
              {printers.map(({ name, answers }) => (
                <Button key={name} label={`Change ${name}`} onClick={() => show(name, answers)} />
              ))}
            </div>
          )}
          <Step title="1. Print the sheet on both sides">
            <p>{adviceOf(shown.job, shown.reply ?? equipment)}</p>
            <Choices variant="chips" label="Paper" options={PAPERS} value={paper} onChange={setPaper} />
            <Downloads shown={shown} />
            <Choices
              variant="list"
              label="How page 2 gets on the back"
              options={TURNINGS}
              value={readings.layout}
              onChange={(layout) => set({ layout })}
            />
            {readings.layout === 'manual' && (
              <Choices<string>
                variant="chips"
                label="Between the output tray and the input tray"
                options={ORDERS}
                value={readings.backOrder ?? ''}
                onChange={(backOrder) => set({ backOrder: backOrder as Readings['backOrder'] })}
              />
            )}
          </Step>
          <Step title="2. Hold it to a lamp">
            <p>Face page 2. A dot and a cross show through. Each line of the cross runs along one step of a scale.</p>
            <Choices<string>
              variant="chips"
              label="Where the dot shows"
              options={FLIPS}
              value={readings.flip ?? ''}
              onChange={(flip) => set({ flip: flip as Readings['flip'] })}
            />
            <div class="measures">
              {measure('x', 'The number on scale X', !!outcome)}
              {measure('y', 'The number on scale Y', !!outcome)}
            </div>
          </Step>
          <Step title="3. Measure the rulers on page 1">
            <p>Heavy card may print short. Leave a ruler empty if it measures true.</p>
            <div class="measures">
              {ruler('rulerX', 'Ruler X, in mm', '150')}
              {ruler('rulerY', 'Ruler Y, in mm', '200')}
            </div>
            <details open={Boolean(readings.right || readings.down) || undefined}>
              <summary>For pre-cut stock</summary>
              <p>If the test page’s lines miss the perforations, add what you see. A minus moves left or up.</p>
              <div class="measures">
                {measure('right', 'Move right, in mm')}
                {measure('down', 'Move down, in mm')}
              </div>
            </details>
          </Step>
          <Step title="4. Save it">
            <TextInput
              label="The printer’s name"
              help="Give another name to each printer, tray or weight of card."
              value={readings.name}
              onChange={(name) => set({ name })}
            />
            {printers.length > 0 && (
              <Tick
                label="Use it unless I choose another"
                value={!!readings.isUsual}
                onChange={(isUsual) => set({ isUsual })}
              />
            )}
            <div role="status">
              <ProblemList problems={outcome?.problems ?? []} />
            </div>
            <div class="actions">
              <Button
                variant="primary"
                label={namesake ? 'Replace its answers' : 'Save the printer'}
                disabled={outcome?.isBusy}
              />
              {namesake && (
                <Button
                  variant="danger"
                  label="Forget it"
                  disabled={outcome?.isBusy}
                  onClick={() => forget(namesake.name, namesake.answers)}
                />
              )}
            </div>
          </Step>
        </form>
        <div class="print-result">{shown.reply?.pages && <Pages shown={shown} />}</div>
      </div>
    </div>
  );
}

function Step({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <div class="print-step">
      <h3>{title}</h3>
      {children}
    </div>
  );
}
