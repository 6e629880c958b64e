// A removal that takes more than the entry itself says so first.
import { render, type VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Field, List } from '../../../deck/fields.js';
import { counted } from '../../../rules/wording.js';
import type { DeckView, FacesReply, FormEdit, FormValues, ProblemView } from '../../protocol.js';
import { spread } from '../../protocol.js';
import { listOf, StudioContext, type StudioState, saveAtOnce } from '../context.js';
import { Button } from '../controls.js';
import { addressOf, ask } from '../live.js';
import { ProblemList } from '../problems.js';
import { cardCalled, cardsByHandle, type EntryName, keep, type Unsaved, unsavedIn } from '../unsaved/store.js';
import { ignoreSecondClick } from './clashes.js';
import { inWords } from './value-words.js';

/** Things of one sort that go with the entry. */
interface Loss {
  readonly title: string;
  readonly items: readonly string[];
}

/** A longer list is folded, so that all of the headings are in view. */
const MOST_UNFOLDED = 6;

/** From the first click until the save is in view, further ones are those of a double click. */
let isBusy = false;

/** Whether it was removed. `label` is a verb and what it is done to: `Remove John 3:16`. */
export async function removeAfterAsking(
  studio: StudioState,
  label: string,
  edits: readonly FormEdit[],
): Promise<boolean> {
  if (isBusy) return false;
  isBusy = true;
  try {
    const { live } = studio;
    const entries = spread(edits).flatMap((edit) => entryRemovedBy(studio.view, edit) ?? []);
    const typing = unsavedIn(live.id).filter(({ of }) =>
      of?.some((name) => entries.some(({ list, handle }) => name.list === list && name.handle === handle)),
    );
    // If the deck changes while the question is open, more may go than was shown.
    for (let view: DeckView | undefined; view?.version !== live.view?.version; ) {
      view = live.view as DeckView;
      const { ok, problems, lost = [] } = await ask<FacesReply>(addressOf(live.id, 'preview'), { edits, card: '' });
      const losses = lossesOf(view, entries, lost, typing);
      if (!ok || (losses.length === 0 && problems.length === 0)) break;
      if (!(await confirm({ ...studio, view }, { label, losses, problems }))) return false;
    }
    const giveUp = (isGivenUp: boolean): void => {
      for (const unsaved of typing) keep(Object.assign(unsaved, { isGivenUp }));
    };
    giveUp(true);
    const isRemoved = await saveAtOnce(studio, label, edits);
    if (!isRemoved) giveUp(false);
    return isRemoved;
  } finally {
    isBusy = false;
  }
}

function lossesOf(
  view: DeckView,
  entries: readonly EntryName[],
  lost: readonly string[],
  typing: readonly Unsaved[],
): Loss[] {
  return [
    ...entries.flatMap((entry) => [...partsOf(view, entry), ...linksTo(view, entry)]),
    otherCards(view, entries, lost),
    { title: 'What you typed and have not saved', items: typing.map(({ name }) => name) },
  ].filter(({ items }) => items.length > 0);
}

function entryRemovedBy(view: DeckView, edit: FormEdit): EntryName | undefined {
  if (edit.type === 'remove-card') {
    const [card] = cardsByHandle(view.cards).get(edit.card) ?? [];
    return card && { list: card.group, handle: String(edit.card) };
  }
  const list = view.lists.find(({ noun }) => edit.type === `remove-${noun}`);
  return list && { list: list.name, handle: String(edit[list.noun]) };
}

/** The fields that are lists of records, as a sword's answers are, each with what one record is. */
function recordLists(list: List | undefined): [name: string, item: Field][] {
  return Object.entries(list?.fields ?? {}).flatMap(([name, { of }]): [string, Field][] =>
    of?.fields ? [[name, of]] : [],
  );
}

function partsOf(view: DeckView, entry: EntryName): Loss[] {
  const card = cardCalled(view, entry);
  return recordLists(listOf(view, card)).map(([name, item]) => {
    const items = ((card?.entry?.values[name] ?? []) as unknown[]).map((each) => inWords(view, item, each));
    return { title: `${counted(items.length, item.label.toLowerCase())} of ${card?.label}`, items };
  });
}

/** The records in other entries that mean nothing without this one. */
function linksTo(view: DeckView, entry: EntryName): Loss[] {
  return view.lists.flatMap((list) =>
    recordLists(list).map(([name, item]) => {
      const [link = ''] =
        Object.entries(item.fields ?? {}).find(([, { to, required }]) => required && to === entry.list) ?? [];
      const items = (link ? view.cards : []).flatMap(({ group, label, entry: other }) =>
        (((group === list.name && other?.values[name]) || []) as FormValues[])
          .filter((record) => record[link] === entry.handle)
          .map((record) => `${label}: ${inWords(view, item, { ...record, [link]: undefined })}`),
      );
      const to = cardCalled(view, entry)?.label ?? entry.handle;
      return { title: `${counted(items.length, item.label.toLowerCase())} to ${to}`, items };
    }),
  );
}

/** Those that are made from the entry, and are no entry's own. */
function otherCards(view: DeckView, entries: readonly EntryName[], lost: readonly string[]): Loss {
  const ids = new Set(entries.length > 0 ? lost : []);
  const items = view.cards.filter(({ id, entry }) => !entry && ids.has(id)).map(({ label }) => label);
  return { title: counted(items.length, 'other card'), items };
}

interface Question {
  readonly label: string;
  readonly losses: readonly Loss[];
  /** Those that the deck would have afterwards. */
  readonly problems: readonly ProblemView[];
}

function confirm(studio: StudioState, question: Question): Promise<boolean> {
  const host = (document.querySelector('main') ?? document.body).appendChild(document.createElement('div'));
  return new Promise((resolve) => {
    const answer = (isYes: boolean): void => {
      render(null, host);
      host.remove();
      resolve(isYes);
    };
    render(
      <StudioContext.Provider value={studio}>
        <RemovalDialog {...question} onAnswer={answer} />
      </StudioContext.Provider>,
      host,
    );
    // The page may move on to another deck under it, by the Back button.
    addEventListener('hashchange', () => answer(false), { once: true });
  });
}

function RemovalDialog({ label, losses, problems, onAnswer }: Question & { onAnswer(isYes: boolean): void }): VNode {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    element.current?.showModal();
    element.current?.querySelector<HTMLElement>('.actions button')?.focus();
  }, []);
  return (
    <dialog
      ref={element}
      class="question"
      aria-labelledby="question-title"
      onClickCapture={ignoreSecondClick}
      onClose={() => onAnswer(element.current?.returnValue === 'yes')}
    >
      <h2 id="question-title">{label}?</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold no control */}
      <div class="scrolling" tabIndex={0}>
        {losses.length > 0 && <h3 class="eyebrow">What goes with it</h3>}
        {losses.map(({ title, items }) => (
          <details key={title} class="loss" open={items.length <= MOST_UNFOLDED}>
            <summary>{title}</summary>
            <ul>
              {items.map((item, index) => (
                <li key={index} dir="auto">
                  {item}
                </li>
              ))}
            </ul>
          </details>
        ))}
        {problems.length > 0 && <h3 class="eyebrow">Afterwards</h3>}
        <ProblemList problems={problems} />
      </div>
      <small>Undo brings all of it back.</small>
      <div class="actions">
        <Button label="Keep it" onClick={() => element.current?.close('no')} />
        <Button variant="danger" icon="remove" label="Yes, remove" onClick={() => element.current?.close('yes')} />
      </div>
    </dialog>
  );
}
