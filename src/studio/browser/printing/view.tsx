// The Print section: the choices, and beside them what they come to.
import type { VNode } from 'preact';
import { counted } from '../../../rules/wording.js';
import { type Equipment, type JobReply, ON_SHEETS, type PrintJob, TAKES_CARDS } from '../../printing/protocol.js';
import type { ProblemView } from '../../protocol.js';
import { linkTo, useStudio } from '../context.js';
import { Choices } from '../controls.js';
import { useReply } from '../hooks.js';
import type { StudioSection } from '../kind-parts.js';
import { addressOf } from '../live.js';
import { ProblemList } from '../problems.js';
import { UnsavedNote } from '../unsaved/note.js';
import { Calibration } from './calibration.js';
import { type Choosing, useChoices, useKept } from './choices.js';
import { Downloads } from './downloads.js';
import { type ShownJob, useJob } from './job.js';
import { isUnsettled, PrintOptions } from './options.js';
import { Pages } from './pages.js';
import { ChangeList, MarkPrinted } from './printed.js';
import { adviceOf, extentOf, ITEM_NAMES, nounOf } from './words.js';

export const PRINT: StudioSection = { id: 'print', name: 'Print', icon: 'print', View: PrintView };

/** More than these are folded away, under their count. */
const OPEN_PROBLEMS = 4;

function PrintView({ card: place }: { card?: string }): VNode {
  const { live } = useStudio();
  const { reply: equipment } = useReply<Equipment>(addressOf(live.id, 'equipment', { cut: String(live.isCutOff) }));
  if (!equipment?.ok) return <div class="empty">{equipment && <ProblemList problems={equipment.problems} />}</div>;
  return place === 'calibrate' ? <Calibration equipment={equipment} /> : <Printing equipment={equipment} />;
}

function Printing({ equipment }: { equipment: Equipment }): VNode {
  const choosing = useChoices(equipment);
  const { job, items, choose } = choosing;
  const shown = useJob(job);
  const isOfItem = shown.job.item === job.item;
  return (
    <div class="desk printing">
      <div class="toolbar">
        <Choices
          variant="switch"
          label="What to print"
          options={items.map((value) => ({ value, label: ITEM_NAMES[value] }))}
          value={job.item}
          onChange={(item) => choose({ item })}
        />
      </div>
      <div class="print-desk">
        <PrintOptions choosing={choosing} equipment={equipment} />
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold no control */}
        <section class="print-result" aria-label="Result" aria-busy={!shown.isCurrent} tabIndex={0}>
          {shown.reply && isOfItem ? (
            <Result key={job.item} shown={shown} reply={shown.reply} choosing={choosing} equipment={equipment} />
          ) : (
            <p class="invitation">Laying out the {nounOf(job.item)}…</p>
          )}
        </section>
      </div>
    </div>
  );
}

interface ResultProps {
  readonly shown: ShownJob;
  readonly reply: JobReply;
  readonly choosing: Choosing;
  readonly equipment: Equipment;
}

function Result({ shown, reply, choosing, equipment }: ResultProps): VNode {
  const { live, view, canEdit } = useStudio();
  const { job } = shown;
  const edition = `${view.version} ${view.deckHash}`;
  const [downloaded, note] = useKept<{ edition?: string }>(`downloaded ${live.id}`, {});
  const isDeck = (job.item === 'cards' || job.item === 'order') && job.which !== 'chosen';
  const hasFiles = Boolean(reply.downloads?.length);
  const [title, advice] = hasFiles
    ? [extentOf(job, reply), adviceOf(job, reply)]
    : whyNothing(job, reply, view.cards.length);
  const problems = [...equipment.problems, ...reply.problems, ...(hasFiles ? doubtsOf(job, equipment) : [])];
  return (
    <>
      <div class="print-summary">
        <div aria-live="polite">
          <h2>{title}</h2>
          <p>{advice}</p>
        </div>
        {reply.changes && <ChangeList changes={reply.changes} />}
        <UnsavedNote />
        <Problems problems={problems} />
        <div class="print-actions">
          <Downloads shown={shown} isUnsettled={isUnsettled(choosing)} onSaved={() => isDeck && note({ edition })} />
          {isDeck && canEdit && reply.ok && view.cards.length > 0 && (
            <MarkPrinted
              shown={shown}
              isAhead={downloaded.edition !== undefined && downloaded.edition !== edition}
              onMarked={() => note({ edition: undefined })}
            />
          )}
        </div>
        {reply.steps && (
          <details>
            <summary>The steps, which come with the download</summary>
            <pre>{reply.steps}</pre>
          </details>
        )}
      </div>
      {!!reply.pages?.length && <Pages shown={shown} />}
    </>
  );
}

function whyNothing(job: PrintJob, { ok, changes }: JobReply, cards: number): [title: string, advice: string] {
  const which = TAKES_CARDS.includes(job.item) ? job.which : 'all';
  if (!ok) return [`The ${nounOf(job.item)} cannot be made`, 'This must be mended first.'];
  if (cards === 0) return ['The deck has no cards yet', 'Add some under Cards.'];
  if (which === 'chosen' && Object.keys(job.chosen ?? {}).length === 0)
    return ['No card is chosen', 'Tick those to print.'];
  if (which === 'changed' && !changes) {
    return [
      'This deck has not been marked as printed',
      'Mark it when you have printed it, before you change it again.',
    ];
  }
  if (which === 'changed') return ['Nothing needs to be printed again', 'No card is new or has changed.'];
  return [`This deck has no ${nounOf(job.item)}`, ''];
}

function doubtsOf({ item, layout, printer }: PrintJob, { printers = [] }: Equipment): ProblemView[] {
  const isTwoSided = ON_SHEETS.includes(item) && (layout === 'duplex' || layout === 'manual');
  if (!isTwoSided || printers.find(({ name }) => name === printer)?.answers.offset) return [];
  const message = 'This printer has not been calibrated, so the backs may not meet the fronts.';
  return [{ severity: 'warning', code: 'uncalibrated', message, hint: 'Choose Calibrate first. It takes one sheet.' }];
}

function Problems({ problems }: { problems: readonly ProblemView[] }): VNode {
  const { live, view } = useStudio();
  const labels = new Map(view.cards.map(({ id, label }) => [id, label]));
  const linkOf = ({ card = '' }: ProblemView): VNode | undefined =>
    labels.has(card) ? <a href={linkTo(live.id, 'cards', card)}>Open {labels.get(card)}</a> : undefined;
  const [first, rest] = [problems.slice(0, OPEN_PROBLEMS), problems.slice(OPEN_PROBLEMS)];
  const isPlaced = problems.some(({ severity, card }) => severity === 'error' && !card);
  return (
    <>
      <ProblemList problems={first} placed={isPlaced} action={linkOf} />
      {rest.length > 0 && (
        <details>
          <summary>{counted(rest.length, rest[0]?.severity === 'warning' ? 'more warning' : 'more error')}</summary>
          <ProblemList problems={rest} placed={isPlaced} action={linkOf} />
        </details>
      )}
    </>
  );
}
