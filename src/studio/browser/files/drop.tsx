import type { ComponentChildren, VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { ProblemView } from '../../protocol.js';
import { Icon } from '../icons.js';
import { Remarks } from '../problems.js';

const UPLOAD = { strokes: 'M12 15V4M7.5 8.5 12 4l4.5 4.5M5 19.5h14' };

function bringsFiles({ dataTransfer }: DragEvent): boolean {
  return dataTransfer?.types.includes('Files') ?? false;
}

/** A browser would show a file that is dropped anywhere else, in place of the page. */
function refuseStray(event: DragEvent): void {
  if (event.defaultPrevented || !bringsFiles(event)) return;
  event.preventDefault();
  if (event.dataTransfer) event.dataTransfer.dropEffect = 'none';
}
addEventListener('dragover', refuseStray);
addEventListener('drop', refuseStray);

interface Props {
  /** What it asks for: `Drop a logo here, or choose one`. */
  readonly label: string;
  /** Its formats and its limit. */
  readonly note: string;
  readonly accept: string;
  readonly multiple?: boolean;
  /** What is being done with the last files. No others are taken meanwhile. */
  readonly busy?: string;
  /** Why any of the last files were refused. */
  readonly problems?: readonly ProblemView[];
  /** In place of the icon. */
  readonly children?: ComponentChildren;
  onFiles(files: File[]): void;
}

/** Files are dropped on it, or chosen through it by mouse or keyboard. */
export function FileDrop({ label, note, accept, multiple, busy, problems, children, onFiles }: Props): VNode {
  const id = useId();
  const [isOver, setOver] = useState(false);
  const take = (files: FileList | null | undefined): void => {
    if (files?.length && !busy) onFiles([...files]);
  };
  const drag = (event: DragEvent): void => {
    const isDisabled = document.getElementById(id)?.matches(':disabled');
    if (isDisabled || !bringsFiles(event)) return;
    event.preventDefault();
    setOver(event.type === 'dragover');
    if (event.type === 'drop') take(event.dataTransfer?.files);
  };
  return (
    <>
      <label class={`file-drop${isOver ? ' over' : ''}`} onDragOver={drag} onDragLeave={drag} onDrop={drag}>
        <input
          id={id}
          class="unseen"
          type="file"
          accept={accept}
          multiple={multiple}
          aria-label={label}
          aria-describedby={`${id}-note`}
          onChange={({ currentTarget }) => {
            take(currentTarget.files);
            // So that the same file can be chosen again, once it is mended.
            currentTarget.value = '';
          }}
        />
        {children || <Icon name={UPLOAD} />}
        <span>
          <b aria-live="polite">{busy ?? label}</b>
          <small id={`${id}-note`}>{note}</small>
        </span>
      </label>
      {problems && (
        <div role="alert">
          <Remarks problems={problems} />
        </div>
      )}
    </>
  );
}
