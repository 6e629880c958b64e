import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type ProblemView, type Reply, WARNING_HEADER } from '../../protocol.js';
import { useStudio } from '../context.js';
import { Button, Choices, Tick } from '../controls.js';
import { usePreference } from '../hooks.js';
import { addressOf, UNREACHABLE } from '../live.js';
import { ProblemList } from '../problems.js';
import { UnsavedNote } from '../unsaved/note.js';

interface Props {
  onClose(): void;
}

function Dialog({ title, children, onClose }: Props & { title: string; children: ComponentChildren }): VNode {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => element.current?.showModal(), []);
  return (
    <dialog ref={element} aria-labelledby="dialog-title" onClose={onClose}>
      <h2 id="dialog-title">{title}</h2>
      {children}
      <Button variant="bare" icon="close" label="Close" onClick={() => element.current?.close()} />
    </dialog>
  );
}

const PAPERS = [
  { value: 'a4', label: 'A4' },
  { value: 'letter', label: 'US Letter' },
] as const;
const LAYOUTS = [
  { value: 'duplex', label: 'Both sides', note: 'For a printer that turns the sheet itself.' },
  { value: 'manual', label: 'Both sides, by hand', note: 'Two files: print the fronts, then feed the sheets again.' },
  { value: 'fold', label: 'Fold and glue', note: 'Fronts beside their backs, so that they always meet.' },
  { value: 'fronts', label: 'Fronts only', note: 'For card sleeves.' },
] as const;

export function DownloadDialog({ onClose }: Props): VNode {
  const { shelf, live } = useStudio();
  const [paper, setPaper] = usePreference(
    'paper',
    /-(US|CA|MX|PH)$/.test(navigator.language) ? ['letter', 'a4'] : ['a4', 'letter'],
  );
  const [layout, setLayout] = useState(shelf.layout ?? 'duplex');
  const [savesInk, setSavesInk] = useState(false);
  const [status, setStatus] = useState<{ text: string; isBusy?: boolean; problems?: readonly ProblemView[] }>();

  const download = async (part: string): Promise<void> => {
    setStatus({ text: 'Making the PDF…', isBusy: true });
    const name = `${live.id}-${part}-${paper}.pdf`;
    const { ok, problems } = await saveFile(
      addressOf(live.id, 'pdf', { part, paper, layout, ink: savesInk ? 'saving' : 'full' }),
      name,
    );
    const text = ok ? `${name} is in your downloads.` : 'The PDF cannot be made until this is mended:';
    setStatus({ text, problems: problems.slice(0, 3) });
  };
  const button = (part: string, variant?: 'primary'): VNode => (
    <Button
      key={part}
      variant={variant}
      icon="download"
      label={`Download the ${part}`}
      disabled={status?.isBusy}
      onClick={() => download(part)}
    />
  );

  return (
    <Dialog title="Download the PDF" onClose={onClose}>
      <UnsavedNote />
      <Choices variant="chips" label="Paper" options={PAPERS} value={paper} onChange={setPaper} />
      <Choices<string>
        variant="list"
        label="How you will print"
        options={LAYOUTS}
        value={layout}
        onChange={setLayout}
      />
      <Tick label="Save ink: leave large areas white" value={savesInk} onChange={setSavesInk} />
      <p class="note">Print at 100%, or “actual size”, and try one sheet on plain paper first.</p>
      <div role="status">
        {status && <p>{status.text}</p>}
        <ProblemList problems={status?.problems ?? []} placed />
      </div>
      <div class="actions">
        {(layout === 'manual' ? ['fronts', 'backs'] : ['cards']).map((part) => button(part, 'primary'))}
        {button('rulebook')}
      </div>
    </Dialog>
  );
}

/** Fetched before it is offered, so that a refusal is shown in the page and not saved as a file. */
async function saveFile(address: string, name: string): Promise<Reply> {
  try {
    const response = await fetch(address);
    if (!response.ok) return await response.json();
    const href = URL.createObjectURL(await response.blob());
    Object.assign(document.createElement('a'), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    const message = decodeURIComponent(response.headers.get(WARNING_HEADER) ?? '');
    return { ok: true, problems: message ? [{ severity: 'warning', code: 'printer', message, hint: '' }] : [] };
  } catch {
    return UNREACHABLE;
  }
}

const KEYS = [
  [['←', '↑', '↓', '→'], 'Move between cards, words or squares'],
  [['Enter'], 'Open a card, pick a word, or save a form'],
  [['Esc'], 'Close, or go back'],
  [['Delete'], 'Remove a verse card or an answer'],
  [['A'], 'Add a verse'],
  [['/'], 'Find a card'],
  [['F'], 'Show fronts, backs or both'],
  [['G'], 'Show the trim and the safe zone'],
  [['L'], 'Make the cards larger'],
  [['Ctrl', 'Z'], 'Undo (⌘ on a Mac)'],
  [['Ctrl', 'Shift', 'Z'], 'Redo'],
  [['Ctrl', 'P'], 'Download the PDF'],
] as const;

export function KeysDialog({ onClose }: Props): VNode {
  return (
    <Dialog title="Keyboard shortcuts" onClose={onClose}>
      <dl class="keys">
        {KEYS.map(([keys, does]) => (
          <div key={does}>
            <dt>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
