// The pictures that a list names, which are dropped beside it.
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { counted } from '../../../rules/wording.js';
import { PICTURE_LIMIT } from '../../files/protocol.js';
import { limitInWords } from '../../uploads.js';
import { FileDrop } from '../files/drop.js';
import { PICTURE_TYPES } from '../files/picture-control.js';
import { useTaking } from '../files/taking.js';
import { Remarks } from '../problems.js';
import type { ListState } from './state.js';

/** Dropped before their deck was made. */
let waiting: readonly File[] = [];

export function keepForNewDeck(files: readonly File[]): void {
  waiting = files;
}

interface Props {
  readonly list: ListState;
  readonly note?: string;
  readonly busy?: string;
  onFiles(files: File[]): void;
}

export function PicturesDrop({ list, note, busy, onFiles }: Props): VNode | null {
  const lacking = list.reply?.found?.lackingPictures ?? 0;
  if (lacking === 0) return null;
  return (
    <div class="sheet">
      <FileDrop
        label={`Drop or choose the pictures for ${counted(lacking, 'row')}`}
        note={`Each finds its row by its name. ${note ?? `Each can be ${limitInWords(PICTURE_LIMIT)}.`}`}
        accept={PICTURE_TYPES}
        multiple
        busy={busy}
        onFiles={onFiles}
      />
    </div>
  );
}

/** For a deck that exists. */
export function ListPictures({ list }: { list: ListState }): VNode {
  const { busy, problems, take } = useTaking('new-picture', PICTURE_LIMIT, list.checkAgain);
  useEffect(() => {
    if (waiting.length > 0) void take(waiting);
    waiting = [];
  }, []);
  return (
    <>
      <PicturesDrop list={list} busy={busy} onFiles={take} />
      <div role="alert">
        <Remarks problems={problems} />
      </div>
    </>
  );
}
