import type { VNode } from 'preact';
import { unique } from '../../../rules/lists.js';
import { capitalised, counted } from '../../../rules/wording.js';
import type { Shelf } from '../../protocol.js';
import type { NewDeck, ShelfDeck } from '../../shelf.js';
import { Button, Choices, optionsOf, SelectInput, TextInput } from '../controls.js';
import type { StudioSection } from '../kind-parts.js';
import { ListEditor, ListVerdict } from '../list/editor.js';
import { useKept } from '../list/kept.js';
import { keepForNewDeck, PicturesDrop } from '../list/pictures.js';
import { LIST_ICON, listKey, useList } from '../list/state.js';
import { IMPORT } from '../list/view.js';
import { Remarks } from '../problems.js';
import { FoundFields, leavesColumns } from './columns.js';
import { Cover, useCover } from './cover.js';
import { useMaking } from './make.js';
import { linkToNew, shelfAddress, WAYS, type Way } from './store.js';

export const WAY_TEXTS: Readonly<Record<Way, { label: string; note: string; icon: StudioSection['icon'] }>> = {
  list: { label: 'From a list', note: 'Paste your verses, or drop a spreadsheet.', icon: LIST_ICON },
  empty: { label: 'Empty', note: 'Add verses one by one, or design cards of your own.', icon: 'add' },
  copy: { label: 'Copy of a game', note: 'Start from a finished deck, in English or Spanish.', icon: 'cards' },
};

/** In place of a bundled translation's id. */
const TYPED = '';

/** Each way of starting reads its own, so that a look at another loses none. */
interface Answers {
  readonly title: string;
  readonly titleOfCopy: string;
  readonly kind?: string;
  readonly translation?: string;
  readonly typedTranslation: string;
  readonly notice: string;
}

const UNANSWERED: Answers = { title: '', titleOfCopy: '', typedTranslation: '', notice: '' };
const USUAL_TITLES = { verses: 'My Verses', others: 'My Cards' } as const;

interface Props {
  readonly shelf: Shelf;
  readonly way: string | undefined;
  readonly original: string | undefined;
}

export function NewDeckPage({ shelf, way: wanted, original: wantedOriginal }: Props): VNode {
  const way = WAYS.find((each) => each === wanted) ?? 'list';
  const [answers, answer, forget] = useKept(`${shelf.home} new deck`, UNANSWERED);
  const { isBusy, problems, make } = useMaking();
  const original = shelf.shipped.find(({ id }) => id === wantedOriginal) ?? shelf.shipped[0];
  const starter = shelf.starters.find(({ kind }) => kind === answers.kind) ?? shelf.starters[0];
  const ownDesign = shelf.starters.find(({ hasVerses }) => !hasVerses);
  const isTyped = answers.translation === TYPED && way !== 'copy';
  const bundled = shelf.translations.find(({ id }) => id === answers.translation) ?? shelf.translations[0];
  const usualTitle = USUAL_TITLES[starter?.hasVerses ? 'verses' : 'others'];
  const deck: NewDeck =
    way === 'copy'
      ? { from: original?.id, title: answers.titleOfCopy, translation: bundled?.id }
      : {
          kind: starter?.kind,
          title: answers.title.trim() || usualTitle,
          ...(isTyped
            ? { translation: answers.typedTranslation, notice: answers.notice }
            : { translation: bundled?.id }),
        };
  const list = useList(`${shelf.home} new list`, way === 'list' ? shelfAddress('list') : undefined, { deck });
  const isReady = !isBusy && (way !== 'list' || list.isReady);

  const submit = (event: Event): void => {
    event.preventDefault();
    const onMade = (): void => {
      forget();
      if (way === 'list') list.clear();
    };
    if (isReady) void make('new', { deck, ...(way === 'list' && list.question) }, onMade);
  };
  const takePictures = (files: File[]): void => {
    const onMade = (id: string): void => {
      keepForNewDeck(files);
      list.handTo(listKey(shelf.home, id));
      list.clear();
      forget();
    };
    void make('new', { deck, ...list.question, withoutCards: true }, onMade, IMPORT.id);
  };
  const startingFields =
    way === 'list'
      ? 'Each heading of the list is a field.'
      : 'A name, a picture, a description and a passage, to begin with.';
  const added = way === 'list' && list.isReady ? list.reply?.found?.added : undefined;
  const titleField = way === 'copy' ? 'titleOfCopy' : 'title';
  return (
    <main>
      <div class="header">
        <div class="title">
          <h1>New deck</h1>
          <p class="folder">It will be kept in {shelf.home}</p>
        </div>
      </div>
      <form class="lister" onSubmit={submit} onKeyDown={keepEnter(way === 'list')}>
        <div class="desk page">
          <Choices
            variant="switch"
            label="How to start"
            options={WAYS.map((value) => ({ value, label: WAY_TEXTS[value].label }))}
            value={way}
            onChange={(next) => location.replace(linkToNew(next))}
          />
          {way === 'copy' && original && <Originals shelf={shelf} chosen={original} />}
          <div class="sheet basics">
            <TextInput
              label="Title"
              help={way === 'copy' ? 'Leave it empty to keep the deck’s own.' : `Leave it empty for “${usualTitle}”.`}
              optional
              value={answers[titleField]}
              onChange={(title) => answer({ [titleField]: title })}
            />
            {way === 'copy' ? (
              <Language shelf={shelf} value={bundled} onChange={(translation) => answer({ translation })} />
            ) : (
              <>
                <SelectInput
                  label="Translation"
                  options={[
                    ...optionsOf(shelf.translations),
                    { value: TYPED, label: 'Another: I will give the words' },
                  ]}
                  value={isTyped ? TYPED : (bundled?.id ?? TYPED)}
                  onChange={(translation) => answer({ translation })}
                />
                <SelectInput
                  label="Cards"
                  options={shelf.starters.map(({ kind, hasVerses }) => ({
                    value: kind,
                    label: hasVerses ? 'A verse on each' : 'Of my own design',
                  }))}
                  help={starter?.hasVerses ? undefined : startingFields}
                  value={starter?.kind ?? ''}
                  onChange={(kind) => answer({ kind })}
                />
              </>
            )}
            {isTyped && <TypedTranslation answers={answers} onChange={answer} />}
          </div>
          {way === 'list' && (
            <ListEditor list={list} hasFields={!starter?.hasVerses}>
              {starter?.hasVerses && ownDesign && leavesColumns(list.reply) && (
                <div class="sheet own-design">
                  <p>A card with just a verse has no place for some of these columns.</p>
                  <Button label="Make cards with every column" onClick={() => answer({ kind: ownDesign.kind })} />
                </div>
              )}
              <FoundFields found={list.reply?.found} />
              <PicturesDrop
                list={list}
                note="This makes the deck, to hold them. Its cards wait until you have looked them over."
                busy={isBusy ? 'Making the deck…' : undefined}
                onFiles={takePictures}
              />
            </ListEditor>
          )}
        </div>
        <footer>
          <div role="alert">
            <Remarks problems={problems} />
          </div>
          {way === 'list' && <ListVerdict list={list} />}
          <Button
            variant="primary"
            label={added ? `Make the deck of ${counted(added, 'card')}` : 'Make the deck'}
            disabled={!isReady}
          />
        </footer>
      </form>
    </main>
  );
}

/** Enter in a field would save a list that its user has not finished looking over. */
function keepEnter(isKept: boolean): (event: KeyboardEvent) => void {
  return (event) => {
    if (isKept && event.key === 'Enter' && (event.target as Element).matches('input:not([type=file])')) {
      event.preventDefault();
    }
  };
}

function Originals({ shelf, chosen }: { shelf: Shelf; chosen: ShelfDeck }): VNode {
  return (
    <div class="originals">
      <Choices
        variant="chips"
        label="The deck to copy"
        options={shelf.shipped.map(({ id, title, subtitle }) => ({
          value: id,
          label: title,
          note: subtitle,
          before: <ShippedCover id={id} />,
        }))}
        value={chosen.id}
        onChange={(id) => location.replace(linkToNew('copy', id))}
      />
    </div>
  );
}

function ShippedCover({ id }: { id: string }): VNode {
  return <Cover cover={useCover(id, true)} />;
}

interface LanguageProps {
  readonly shelf: Shelf;
  readonly value: Shelf['translations'][number] | undefined;
  onChange(translation: string | undefined): void;
}

/** A copy speaks the language of its translation. */
function Language({ shelf: { translations }, value, onChange }: LanguageProps): VNode {
  const language = value?.language ?? 'en';
  const nameOf = (tag: string): string =>
    capitalised(new Intl.DisplayNames([tag], { type: 'language' }).of(tag) ?? tag);
  const languages = unique(translations.map((each) => each.language));
  return (
    <>
      <SelectInput
        label="Language"
        options={languages.map((tag) => ({ value: tag, label: nameOf(tag) }))}
        value={language}
        onChange={(tag) => onChange(translations.find((each) => each.language === tag)?.id)}
      />
      <SelectInput
        label="Translation"
        options={optionsOf(translations.filter((each) => each.language === language))}
        value={value?.id ?? ''}
        onChange={onChange}
      />
    </>
  );
}

function TypedTranslation({
  answers,
  onChange,
}: {
  answers: Answers;
  onChange(changes: Partial<Answers>): void;
}): VNode {
  return (
    <div class="typed">
      <TextInput
        label="Name of the translation"
        help="Such as NIV. Give each verse’s words with its reference."
        value={answers.typedTranslation}
        onChange={(typedTranslation) => onChange({ typedTranslation })}
      />
      <TextInput
        label="Copyright notice"
        help="As its publisher words it. Many also want to be asked before you print."
        optional
        value={answers.notice}
        onChange={(notice) => onChange({ notice })}
      />
    </div>
  );
}
