// Which swords answer which hearts, as a grid.
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { CutYourHeartDeck, Heart, Sword } from '../../../rules/decks.js';
import { CUT_YOUR_HEART } from '../../../rules/numbers.js';
import { counted } from '../../../rules/wording.js';
import { saveAtOnce, useStudio } from '../../../studio/browser/context.js';
import { focusFilter, SearchInput, TextInput } from '../../../studio/browser/controls.js';
import { bestFor, findable } from '../../../studio/browser/finding.js';
import { EditForm } from '../../../studio/browser/forms/edit-form.js';
import { useTyping } from '../../../studio/browser/forms/typing.js';
import { moveInGrid, useShortcuts } from '../../../studio/browser/keys.js';
import { focusWhenShown, Panel } from '../../../studio/browser/panel.js';
import type { CardView } from '../../../studio/protocol.js';
import { ANSWER, HEARTS, SWORDS } from '../fields.js';

const PAGE_ROWS = 10;

/** As much of one as its card tells. One whose verse cannot be found is left out. */
type ShownSword = Pick<Sword, 'id' | 'reference' | 'text' | 'answers' | 'cut'>;

function swordsOf(cards: readonly CardView[]): ShownSword[] {
  return cards.flatMap(({ group, entry, reference = '', cut }) => {
    const { text = '', answers = [] } = (entry?.values ?? {}) as Partial<Sword>;
    return group === SWORDS.name && entry && cut ? { id: entry.handle, reference, text, answers, cut } : [];
  });
}

export function MappingView(): VNode {
  const studio = useStudio();
  const table = useRef<HTMLTableElement>(null);
  const [words, setWords] = useState('');
  const [cell, setCell] = useState<{ sword?: string; heart?: string }>({});
  const [summons, setSummons] = useState(0);
  // On a phone the form covers the grid, and so is there only when it has been asked for.
  const [isAsked, setAsked] = useState(false);
  const { hearts } = studio.view.deck as CutYourHeartDeck;
  const all = useMemo(() => swordsOf(studio.view.cards), [studio.view.cards]);
  const swords = useMemo(() => bestFor(all, words, ({ reference, text }) => findable([reference], text)), [all, words]);
  const row = placeOf(swords, studio.live.cardOnceCalled(cell.sword)?.entry?.handle);
  const column = placeOf(hearts, cell.heart);
  const [sword, heart] = [swords[row], hearts[column]];

  const focusCell = (): void => table.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  const summon = (): void => {
    setSummons(summons + 1);
    setAsked(true);
  };
  const dismiss = (): void => {
    setAsked(false);
    focusWhenShown(table.current?.querySelector('[tabindex="0"]') ?? null);
  };
  useLayoutEffect(() => {
    if (table.current?.contains(document.activeElement)) focusCell();
  }, [cell]);
  useShortcuts({ '/': focusFilter, Escape: dismiss });

  const select = (index: number): void =>
    setCell({ sword: swords[Math.floor(index / hearts.length)]?.id, heart: hearts[index % hearts.length]?.id });
  const onClick = ({ target }: MouseEvent): void => {
    const clicked = (target as Element).closest('td');
    if (!clicked) return;
    select((clicked.parentElement as HTMLTableRowElement).sectionRowIndex * hearts.length + clicked.cellIndex - 1);
    summon();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!sword || !heart) return;
    const next = moveInGrid(
      event.key,
      row * hearts.length + column,
      swords.length * hearts.length,
      hearts.length,
      PAGE_ROWS,
    );
    if (next !== undefined) select(next);
    else if (event.key === 'Enter' || event.key === ' ') summon();
    else if (event.key === 'Delete' && studio.canEdit && reasonOf(sword, heart)) {
      const { label, edit } = removalOf(sword, heart);
      saveAtOnce(studio, label, edit);
    } else return;
    event.preventDefault();
  };

  return (
    <div class={isAsked ? 'workspace answering' : 'workspace resting'}>
      <div class="desk">
        <div class="toolbar">
          <SearchInput label="Find a sword" value={words} onChange={setWords} />
          <p>A dot marks a sword that answers a heart. Each heart needs {CUT_YOUR_HEART.minSwordsPerHeart} or more.</p>
        </div>
        <div class="mapping">
          <table
            // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a grid is made from a table
            role="grid"
            aria-label="Swords and the hearts that they answer"
            ref={table}
            onClick={onClick}
            onKeyDown={onKeyDown}
          >
            <thead>
              <tr>
                <th scope="col">{counted(swords.length, 'sword')}</th>
                {hearts.map((each) => (
                  <HeartHeading key={each.id} heart={each} swords={all} isActive={each === heart} />
                ))}
              </tr>
            </thead>
            <tbody>
              {swords.map((each) => (
                <SwordRow key={each.id} sword={each} hearts={hearts} active={each === sword ? heart : undefined} />
              ))}
            </tbody>
          </table>
        </div>
      </div>
      {sword && heart && (
        <Panel
          title={`${sword.reference} and ${heart.name}`}
          eyebrow="Sword and heart"
          summons={summons}
          onClose={isAsked ? dismiss : undefined}
        >
          <AnswerForm
            key={`${studio.live.originOf(sword.id)} ${heart.id}`}
            sword={sword}
            heart={heart}
            onDone={dismiss}
          />
        </Panel>
      )}
    </div>
  );
}

function placeOf(list: readonly { readonly id: string }[], wanted: string | undefined): number {
  return Math.max(
    0,
    list.findIndex(({ id }) => id === wanted),
  );
}

function reasonOf({ answers }: ShownSword, { id }: Heart): string | undefined {
  return answers.find(({ heart }) => heart === id)?.reason;
}

function removalOf(sword: ShownSword, heart: Heart) {
  const edit = { type: 'remove-answer', sword: sword.id, heart: heart.id } as const;
  return { label: `Take ${heart.name} from ${sword.reference}`, edit };
}

function HeartHeading({
  heart,
  swords,
  isActive,
}: {
  heart: Heart;
  swords: readonly ShownSword[];
  isActive: boolean;
}): VNode {
  const count = swords.filter((sword) => reasonOf(sword, heart) !== undefined).length;
  const isShort = count < CUT_YOUR_HEART.minSwordsPerHeart;
  return (
    <th scope="col" class={isActive ? 'active' : undefined} title={heart.description}>
      <span>{heart.name}</span>
      <small class={isShort ? 'short' : undefined}>
        {count}
        <span class="unseen">{isShort ? ' swords, too few' : ' swords'}</span>
      </small>
    </th>
  );
}

function SwordRow({ sword, hearts, active }: { sword: ShownSword; hearts: readonly Heart[]; active?: Heart }): VNode {
  // There are thousands of cells, and a key moves between two rows at most.
  return useMemo(
    () => (
      <tr class={active && 'active'}>
        <th scope="row" title={sword.text} class={sword.answers.length === 0 ? 'short' : undefined}>
          {sword.reference}
        </th>
        {hearts.map((heart) => {
          const reason = reasonOf(sword, heart);
          return (
            <td key={heart.id} tabIndex={heart === active ? 0 : -1} title={reason} class={reason && 'answers'}>
              {reason && <span class="unseen">{reason}</span>}
            </td>
          );
        })}
      </tr>
    ),
    [sword, hearts, active],
  );
}

function AnswerForm({ sword, heart, onDone }: { sword: ShownSword; heart: Heart; onDone(): void }): VNode {
  const saved = reasonOf(sword, heart);
  const typing = useTyping(
    `${sword.reference} and ${heart.name}`,
    { reason: saved },
    {
      fields: ANSWER,
      of: [
        { list: SWORDS.name, handle: sword.id },
        { list: HEARTS.name, handle: heart.id },
      ],
    },
  );
  const reason = String(typing.value.reason ?? '');
  return (
    <EditForm
      typing={typing}
      edit={{ type: 'set-answer', sword: sword.id, heart: heart.id, reason }}
      label={`Answer ${heart.name} with ${sword.reference}`}
      isIncomplete={!reason}
      removal={saved === undefined ? undefined : { ...removalOf(sword, heart), onDone }}
      onSaved={onDone}
    >
      <figure class="quotation heart">
        <figcaption class="label">{heart.name}</figcaption>
        <p>{heart.description}</p>
      </figure>
      <figure class="quotation">
        <figcaption class="label">{sword.reference}</figcaption>
        <p>{`${sword.cut.start ? '…' : ''}${sword.text}${sword.cut.end ? '…' : ''}`}</p>
      </figure>
      <TextInput
        label="Reason"
        rows={2}
        help={
          saved === undefined
            ? 'If this sword answers this heart, say why in a few words.'
            : 'The Counsel Guide prints it.'
        }
        value={reason}
        onChange={(typed) => typing.set({ reason: typed || undefined })}
      />
    </EditForm>
  );
}
