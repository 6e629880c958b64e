import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { range } from '../../../rules/lists.js';
import type { CardView, FacesReply, FormEdit, ProblemView } from '../../protocol.js';
import { useStudio } from '../context.js';
import { Button } from '../controls.js';
import { Face } from '../drawing/face.js';
import { useReply } from '../hooks.js';
import { addressOf } from '../live.js';
import { ProblemList } from '../problems.js';
import { Clashes } from './clashes.js';
import { removeAfterAsking } from './removal.js';
import type { Typing } from './typing.js';

interface Props {
  readonly typing: Typing;
  /** What a save would do, and its name for the undo button. */
  readonly edit: FormEdit | readonly FormEdit[];
  readonly label: string;
  /** A smaller edit to try out while the user types, where the whole would take too long. */
  readonly trial?: FormEdit;
  /** The words of the button of a form that can be saved as it stands: one that adds or mends something. */
  readonly action?: string;
  /** Something is still to be filled in, so there is nothing to try out yet. */
  readonly isIncomplete?: boolean;
  /** The edit waits for an answer from the server, such as a reference's verse, and a save waits with it. */
  readonly isPending?: boolean;
  /** The edit that would add the entry as the form has it, should it be removed before that is saved. */
  readonly restoring?: FormEdit;
  /** The card that stands above the form, and the label or reference of the one to draw as it will be. */
  readonly card?: CardView;
  readonly previewOf?: string;
  readonly removal?: { readonly label: string; readonly edit: FormEdit; onDone?(): void };
  /** Buttons beside the one that saves. */
  readonly otherActions?: ComponentChildren;
  readonly children: ComponentChildren;
  /** Puts what the edit would bring into fewer words. */
  summarise?(problems: readonly ProblemView[]): readonly ProblemView[];
  onSaved?(): void;
}

/** Tries each change out as it is typed, shows the card or the objection, and saves when it is told to. */
export function EditForm(props: Props): VNode {
  const { typing, label, action, isIncomplete, isPending, restoring, card, previewOf, removal, children, onSaved } =
    props;
  const { otherActions, summarise } = props;
  const studio = useStudio();
  const { live, view, canEdit, notify } = studio;
  const edits = [props.edit].flat();
  const [isSaving, setSaving] = useState(false);
  const [isAsked, setAsked] = useState(false);
  const [refusal, setRefusal] = useState<{ of: string; problems: readonly ProblemView[] }>();
  const canSave = canEdit && (typing.isDirty || action !== undefined);
  const { reply } = useReply<FacesReply>(
    canSave && !isIncomplete ? addressOf(live.id, 'preview') : undefined,
    { edits: props.trial ? [props.trial] : edits, card: previewOf ?? card?.label ?? '', version: view.version },
    { isEager: true, isPaused: isSaving || isPending },
  );
  const clashes = typing.clashes.length > 0 && !isSaving;
  const refused = refusal?.of === JSON.stringify(edits) ? refusal.problems : undefined;
  const objections = refused ?? (isSaving ? [] : (reply?.problems ?? []));

  const save = async (): Promise<void> => {
    setAsked(false);
    if (!canSave || isSaving || clashes) return;
    setSaving(true);
    const { ok, problems, step } = await live.edit(label, edits);
    setRefusal(ok ? undefined : { of: JSON.stringify(edits), problems });
    setSaving(false);
    if (!ok) return;
    typing.markSaved();
    // A summary has been read in the form, and a message has room for only one problem.
    notify({ text: `Saved: ${label}`, problems: summarise ? [] : problems, step });
    onSaved?.();
  };
  const remove = async (): Promise<void> => {
    if (!removal || !(await removeAfterAsking(studio, removal.label, [removal.edit]))) return;
    removal.onDone?.();
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    if (isPending) setAsked(true);
    else void save();
  };
  useLayoutEffect(() => {
    if (isAsked && !isPending) void save();
    if (restoring) typing.restoreBy(restoring);
  });

  return (
    <form class="edit" onSubmit={submit}>
      <Body card={card} preview={reply} hasStage={!!card || previewOf !== undefined} isQuiet={typing.isDirty}>
        <fieldset class="fields" disabled={!canEdit}>
          {children}
        </fieldset>
      </Body>
      {canEdit && (
        <footer>
          <div aria-live="polite">
            {typing.formerName && !isSaving && (
              <p class="moved">
                This was <b>{typing.formerName}</b> when you began. What you typed has come with it.
              </p>
            )}
            {clashes ? (
              <Clashes typing={typing} />
            ) : (
              <ProblemList problems={summarise?.(objections) ?? objections} scrolls />
            )}
          </div>
          <div class="actions">
            <Button variant="primary" label={action ?? 'Save'} disabled={!canSave || isSaving || clashes} />
            {typing.isDirty && <Button variant="quiet" label="Discard" onClick={typing.discard} />}
            {otherActions}
            <span class="progress" role="status">
              {(isSaving || reply?.checking) && <i>{isSaving ? 'Checking and saving…' : 'Checking the cards…'}</i>}
            </span>
            {removal && <Button variant="danger" icon="remove" label="Remove" onClick={remove} />}
          </div>
        </footer>
      )}
    </form>
  );
}

interface BodyProps {
  readonly card?: CardView;
  readonly preview?: FacesReply;
  readonly hasStage?: boolean;
  /** Leaves out the saved card's problems, which the form may have mended. */
  readonly isQuiet?: boolean;
  readonly children: ComponentChildren;
}

/** The part of a panel that scrolls: a card, front and back, its problems, and whatever follows. */
export function Body({ card, preview, hasStage = true, isQuiet, children }: BodyProps): VNode {
  const { view, canEdit } = useStudio();
  const problems = card && !isQuiet ? view.problems.filter((problem) => problem.card === card.id) : [];
  const parts = (preview?.book ? preview : card)?.parts ?? 1;
  const { width = 0, height = 0 } = preview?.book?.size ?? view.card ?? {};
  return (
    // With every field disabled, only this lets the keyboard scroll it.
    <div class="body" tabIndex={canEdit ? undefined : 0}>
      {hasStage && (
        <div
          class={`stage${parts > 1 ? ' parts' : ''}${width > height ? ' wide' : ''}${preview?.ok === false ? ' refused' : ''}`}
          tabIndex={parts > 1 ? 0 : undefined}
        >
          {range(parts, 1).flatMap((part) =>
            (['front', 'back'] as const).map((side) => (
              <Face key={side + part} side={side} part={part} card={card} preview={preview?.book} />
            )),
          )}
        </div>
      )}
      <ProblemList problems={problems} placed />
      {children}
    </div>
  );
}
