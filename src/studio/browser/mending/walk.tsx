// Goes through the verses that lack their words, one at a time.

import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { unique } from '../../../rules/lists.js';
import { counted } from '../../../rules/wording.js';
import type { QuotationReply } from '../../files/protocol.js';
import { isSame } from '../../patch.js';
import type { FacesReply, FormEdit, ProblemView } from '../../protocol.js';
import { linkTo, type StudioState, saveAtOnce, useStudio } from '../context.js';
import { Button, SelectInput, TextInput } from '../controls.js';
import { EditForm } from '../forms/edit-form.js';
import { WordsPicker } from '../forms/excerpt.js';
import { useTyping } from '../forms/typing.js';
import { PageHeading } from '../heading.js';
import { useReply } from '../hooks.js';
import { addressOf, ask } from '../live.js';
import { type Wordless, wordlessIn, wordsEdit } from './wordless.js';

/** Why the whole verse is not simply taken, by the problem's code. */
const CAUTIONS: Readonly<Record<string, string>> = {
  'joined-verses': 'This translation joins the verse to words of another. Pick those that the card is about.',
  misquotation: 'The card’s words are not those of this translation.',
};

export function Walk(): VNode {
  const studio = useStudio();
  const left = wordlessIn(studio.view);
  const [wanted, setWanted] = useState<{ key?: string; place: number }>({ place: 0 });
  // When one is done, the next comes into its place.
  const current = left.find(({ key }) => key === wanted.key) ?? left[wanted.place] ?? left[0];
  if (!current) return <Finished />;
  const go = (place: number): void => setWanted({ key: left[place]?.key, place });
  const place = left.indexOf(current);
  const simple = left.filter(({ problem, isTooLong }) => problem.code === 'missing-excerpt' && !isTooLong);
  // The second click of a double one would fall on the next card's button.
  const once = (event: MouseEvent): void => {
    if (event.detail < 2 || !(event.target as Element).closest('footer')) return;
    event.preventDefault();
    event.stopPropagation();
  };
  return (
    <div class="desk settings walk" onClickCapture={once}>
      <PageHeading
        title={studio.view.typedWords ? 'Type the words' : 'Pick the words'}
        about={<span role="status">{counted(left.length, 'verse')} to go</span>}
      >
        {left.length > 1 && (
          <div class="actions">
            <SelectInput
              label="Go to"
              options={left.map(({ label }, index) => ({ value: String(index), label }))}
              value={String(place)}
              onChange={(index) => go(Number(index))}
            />
            {simple.length > 1 && studio.canEdit && <AllWhole verses={simple} />}
          </div>
        )}
      </PageHeading>
      <Step
        key={current.key}
        verse={current}
        onSkip={left.length > 1 ? () => go((place + 1) % left.length) : undefined}
      />
    </div>
  );
}

function Finished(): VNode {
  const { live, view } = useStudio();
  const link = useRef<HTMLAnchorElement>(null);
  useLayoutEffect(() => link.current?.focus(), []);
  const hasMore = view.problems.some(({ severity }) => severity === 'error');
  return (
    <div class="empty">
      <h2>{view.checking ? 'Every verse so far has its words' : 'Every verse has its words'}</h2>
      <p>
        <a ref={link} href={linkTo(live.id, hasMore ? 'problems' : 'cards')}>
          {hasMore ? 'See the other problems' : 'See the cards'}
        </a>
      </p>
    </div>
  );
}

function Step({ verse, onSkip }: { verse: Wordless; onSkip?(): void }): VNode {
  const { live, view } = useStudio();
  const { entry, field = 'ref' } = verse.problem;
  const query = { list: entry?.list ?? '', index: String(entry?.index), field, version: view.version };
  const { reply } = useReply<QuotationReply>(addressOf(live.id, 'quotation', query));
  return reply ? <WordsForm verse={verse} quotation={reply} onSkip={onSkip} /> : <div class="edit" />;
}

interface FormProps {
  readonly verse: Wordless;
  readonly quotation: QuotationReply;
  onSkip?(): void;
}

function WordsForm({ verse, quotation: { reference, whole, others = [] }, onSkip }: FormProps): VNode {
  const { code } = verse.problem;
  const typing = useTyping(`the words of ${verse.label}`, {}, { isNew: true });
  const text = String(typing.value.text ?? '');
  const setText = (next: string): void => typing.set({ text: next === whole?.text ? undefined : next || undefined });
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    const form = heading.current?.closest('form');
    if (!document.activeElement?.closest('.heading select'))
      form?.querySelector<HTMLElement>('.words, textarea')?.focus();
  }, []);
  // A letter, as in John 3:16a, would be untrue of the whole.
  const ref = whole?.reference === reference ? undefined : whole?.reference;
  const edit = text ? { text } : { ref, text: code === 'joined-verses' ? (whole?.text ?? null) : null };
  const offersWhole = whole && !verse.isTooLong;
  return (
    <EditForm
      typing={typing}
      edit={wordsEdit(verse, edit)}
      label={`${whole ? 'Pick' : 'Type'} the words of ${verse.label}`}
      action={!text && offersWhole ? 'Use the whole verse' : text || !whole ? 'Save these words' : undefined}
      isIncomplete={!whole && !text}
      previewOf={verse.card && (verse.field ? verse.card.id : ((text ? reference : whole?.reference) ?? ''))}
      otherActions={onSkip && <Button variant="quiet" label="Skip" onClick={onSkip} />}
    >
      <h3 ref={heading}>{verse.label === reference || !reference ? verse.label : `${verse.label}: ${reference}`}</h3>
      {verse.isTooLong && <p class="note">The whole verse is too long for the card. Pick a part of it.</p>}
      {CAUTIONS[code] && <p class="note">{CAUTIONS[code]}</p>}
      {others.map(({ translation, words }) => (
        <figure key={translation}>
          <figcaption>In the {translation}, it has</figcaption>
          <blockquote>{words}</blockquote>
        </figure>
      ))}
      {whole ? (
        <WordsPicker verse={whole} value={text} onChange={setText} />
      ) : (
        <TextInput
          label="Words on the card"
          help="They cannot be checked, so copy them with care. Verse numbers and footnote marks are taken out."
          rows={6}
          keepsLines
          value={text}
          onChange={setText}
        />
      )}
    </EditForm>
  );
}

function AllWhole({ verses }: { verses: readonly Wordless[] }): VNode {
  const studio = useStudio();
  const [isBusy, setBusy] = useState(false);
  const use = async (): Promise<void> => {
    setBusy(true);
    await saveWhole(studio, verses);
    setBusy(false);
  };
  return <Button label="Use whole verses wherever they fit" disabled={isBusy || studio.view.checking} onClick={use} />;
}

/** One save, and so one Undo, for all but those that a trial refuses. */
async function saveWhole(studio: StudioState, verses: readonly Wordless[]): Promise<void> {
  const trial = await ask<FacesReply>(addressOf(studio.live.id, 'preview'), { edits: wholeEdits(verses), card: '' });
  const objections = trial.ok ? [] : trial.problems;
  const isAbout = ({ problem }: Wordless, { entry, field }: ProblemView): boolean =>
    entry ? isSame(entry, problem.entry) : !problem.entry && field === problem.field;
  const fitting = verses.filter((verse) => !objections.some((objection) => isAbout(verse, objection)));
  if (fitting.length === 0) studio.notify({ text: 'None of them fits whole. Pick their words one by one.' });
  else await saveAtOnce(studio, `Use ${counted(fitting.length, 'whole verse')}`, wholeEdits(fitting));
}

/** One for each field that holds verses, however many cards there are. */
function wholeEdits(verses: readonly Wordless[]): FormEdit[] {
  return unique(verses.map(({ field }) => field)).map((field) => {
    const alike = verses.filter((verse) => verse.field === field);
    const { card, ...edit } = wordsEdit(alike[0] as Wordless, { text: null });
    return card ? { ...edit, each: { card: alike.map((verse) => verse.card?.entry?.handle) } } : edit;
  });
}
