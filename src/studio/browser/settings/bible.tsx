// A Bible that is dropped on the page: it is read and described, and becomes the deck's only when the user says so.
import { zipSync } from 'fflate';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { sum } from '../../../rules/lists.js';
import { counted, withCommas } from '../../../rules/wording.js';
import { BIBLE_LIMIT, type BibleCredit, type BibleReply } from '../../files/protocol.js';
import type { ProblemView, SaveReply } from '../../protocol.js';
import { limitInWords, overLimit } from '../../uploads.js';
import { useStudio } from '../context.js';
import { Button } from '../controls.js';
import { FileDrop } from '../files/drop.js';
import { Dialog } from '../frame/dialogs.js';
import { addressOf } from '../live.js';
import { summarised } from '../mending/wordless.js';
import { ProblemList } from '../problems.js';
import { upload } from '../upload.js';
import { CreditInputs } from './translation.js';

export type BibleOffer = Required<BibleReply>;

/** A Bible that comes as a file for each book is read as one. */
async function asOneFile(files: readonly File[]): Promise<File> {
  if (files.length === 1) return files[0] as File;
  const parts = await Promise.all(files.map(async (file) => [file.name, new Uint8Array(await file.arrayBuffer())]));
  return new File([zipSync(Object.fromEntries(parts), { level: 0 }) as BlobPart], 'Bible.zip');
}

export function BibleDrop({ onRead }: { onRead(offer: BibleOffer): void }): VNode {
  const { live } = useStudio();
  const [busy, setBusy] = useState<string>();
  const [problems, setProblems] = useState<readonly ProblemView[]>([]);
  const send = async (files: File[]): Promise<BibleReply> => {
    if (sum(files.map(({ size }) => size)) > BIBLE_LIMIT.bytes)
      return { ok: false, problems: [overLimit(BIBLE_LIMIT)] };
    const file = await asOneFile(files).catch(() => undefined);
    if (file) return upload(addressOf(live.id, 'new-bible', { name: file.name }), file, BIBLE_LIMIT);
    const message = 'One of these is a folder, or a file that cannot be read.';
    return { ok: false, problems: [{ code: 'unreadable', message, hint: 'Drop in the Bible’s files, or its .zip.' }] };
  };
  const read = async (files: File[]): Promise<void> => {
    setProblems([]);
    setBusy('Reading the Bible. A whole one takes a little while…');
    const reply = await send(files);
    setBusy(undefined);
    if (reply.ok) onRead(reply as BibleOffer);
    else setProblems(reply.problems);
  };
  return (
    <div class="file-field">
      <FileDrop
        label="Drop a Bible here, or choose one"
        note={`USFM, OSIS, USX, USFX or Zefania files, or their .zip, up to ${limitInWords(BIBLE_LIMIT)}.`}
        accept=".zip,.xml,.osis,.usx,.usfx,.usfm,.sfm,.ptx,.htm"
        multiple
        busy={busy}
        problems={problems}
        onFiles={read}
      />
    </div>
  );
}

interface DialogProps {
  readonly offer: BibleOffer;
  onUsed(): void;
  onClose(): void;
}

export function BibleDialog({ offer: { ticket, bible, problems }, onUsed, onClose }: DialogProps): VNode {
  const { live, view, notify } = useStudio();
  const [credit, setCredit] = useState<BibleCredit>(bible);
  const [refusal, setRefusal] = useState<SaveReply>();
  const [isSaving, setSaving] = useState(false);
  const use = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (isSaving) return;
    setSaving(true);
    const { translation, language, notice = '' } = credit;
    const reply = await live.saveBy('use-bible', { ticket, translation, language, notice });
    setSaving(false);
    if (!reply.ok) return setRefusal(reply);
    notify({ text: `Saved: Use the Bible ${translation}`, step: reply.step });
    onUsed();
  };
  const standing = problems.filter(({ code }) => code !== 'no-notice' || !credit.notice);
  return (
    <Dialog title="Use this Bible?" onClose={onClose}>
      <form class="fields" onSubmit={use}>
        <p>
          It has {withCommas(bible.verses)} {bible.verses === 1 ? 'verse' : 'verses'}, in {counted(bible.books, 'book')}
          . Read over what it says of itself, since a file can be wrong about its rights.
        </p>
        <CreditInputs credit={credit} onChange={(change) => setCredit({ ...credit, ...change })} />
        <div aria-live="polite">
          <ProblemList problems={refusal?.problems ?? summarised(view, standing)} scrolls />
        </div>
        <div class="actions">
          <Button variant="primary" label={isSaving ? 'Saving…' : 'Use this Bible'} disabled={isSaving} />
          <Button variant="quiet" label="Cancel" onClick={onClose} />
        </div>
      </form>
    </Dialog>
  );
}
