// The deck's translation: a bundled one, its own files, or words that are typed on each card.
import type { VNode } from 'preact';
import type { BibleCredit } from '../../files/protocol.js';
import type { FormEdit, FormValues } from '../../protocol.js';
import { type StudioState, useStudio } from '../context.js';
import { optionsOf, SelectInput, TextInput } from '../controls.js';
import { asChanges } from '../forms/entry-form.js';
import type { Typing } from '../forms/typing.js';
import { LanguageInput } from './language.js';

/** Where the form holds the name of a translation that is yet to be typed. No setting can have this name. */
export const TO_TYPE = ' to type';
const OWN = ' own';

function isBundled({ shelf }: StudioState, translation: unknown): boolean {
  return shelf.translations.some(({ id }) => id === translation);
}

function languageName(tag: string): string {
  return new Intl.DisplayNames(['en'], { type: 'language' }).of(tag) ?? tag;
}

export function settingsEdits(studio: StudioState, { value, changes }: Typing): FormEdit[] {
  const { [TO_TYPE]: translation, ...others } = changes;
  const type = 'change-deck';
  if (translation === undefined) return [{ ...asChanges(others), type }];
  const edit = { ...asChanges(others), translation, language: value.language, notice: value.notice, type };
  // From one name that is not bundled straight to another, the old words would stay, under the new name.
  const leave = { translation: studio.shelf.translations[0]?.id, type };
  return isBundled(studio, studio.view.settings?.values.translation) ? [edit] : [leave, edit];
}

export function lacksCredit({ [TO_TYPE]: name, language, notice }: FormValues): boolean {
  return name !== undefined && !(name && language && notice);
}

export function TranslationControl({ typing: { value, set } }: { typing: Typing }): VNode {
  const studio = useStudio();
  const { shelf, view } = studio;
  const { translation, language, notice } = view.settings?.values ?? {};
  const hasOwn = !isBundled(studio, translation);
  const chosen =
    value[TO_TYPE] !== undefined ? TO_TYPE : isBundled(studio, value.translation) ? String(value.translation) : OWN;
  const options = [
    ...optionsOf(shelf.translations),
    ...(hasOwn ? [{ value: OWN, label: `${translation} (${view.typedWords ? 'typed' : 'your own Bible'})` }] : []),
    { value: TO_TYPE, label: 'Another, typed on each card…' },
  ];
  const choose = (next: string): void => {
    const asSaved = { translation, language, notice, [TO_TYPE]: undefined };
    if (next === TO_TYPE) set({ ...asSaved, [TO_TYPE]: '', notice: undefined });
    else set(next === OWN ? asSaved : { ...asSaved, translation: next });
  };
  const nameKey = chosen === TO_TYPE ? TO_TYPE : 'translation';
  const credit = {
    translation: String(value[nameKey] ?? ''),
    language: String(value.language ?? ''),
    notice: String(value.notice ?? ''),
  };
  const languageOf = (id: unknown, stated: unknown): string =>
    shelf.translations.find((each) => each.id === id)?.language ?? String(stated ?? 'en').replace(/-.*/, '');
  const was = languageOf(translation, language);
  const will = chosen === TO_TYPE || chosen === OWN ? was : languageOf(chosen, language);
  const isTyped = chosen === TO_TYPE || (chosen === OWN && view.typedWords);
  return (
    <>
      <SelectInput
        label="Translation"
        help={view.settings?.fields.translation?.help}
        options={options}
        value={chosen}
        onChange={choose}
      />
      {was !== will && (
        <p class="note" role="status">
          The verses will be in {languageName(will)}. The title, and any names and descriptions, stay in{' '}
          {languageName(was)} until you change them.
        </p>
      )}
      {(chosen === TO_TYPE || chosen === OWN) && (
        <div class="fields inset">
          {isTyped && (
            <p>
              You type or paste each card’s words, and nothing can check them. Publishers often want written permission
              for verses on cards.
            </p>
          )}
          <CreditInputs
            credit={credit}
            needsNotice={isTyped}
            onChange={({ translation: name, ...others }) => set(name === undefined ? others : { [nameKey]: name })}
          />
        </div>
      )}
    </>
  );
}

/** What a deck's files may leave in doubt. It is asked only then, since a change here can move a card to another verse. */
export function Doubts({ typing: { value, changes, set } }: { typing: Typing }): VNode {
  const studio = useStudio();
  const { shelf, view } = studio;
  const has = (code: string): boolean => view.problems.some((problem) => problem.code === code);
  const numberings = [...optionsOf(shelf.translations), { value: 'own', label: 'The translation in use' }];
  return (
    <>
      {(has('ambiguous-numbering') || 'numbering' in changes) && (
        <SelectInput
          label="Verse numbers"
          help="Bibles number a few verses differently. Say whose numbers the cards’ references were typed in."
          options={[{ value: '', label: 'Not said' }, ...numberings]}
          value={String(value.numbering ?? '')}
          onChange={(numbering) => set({ numbering: numbering || undefined })}
        />
      )}
      {has('language-mismatch') && isBundled(studio, value.translation) && (
        <LanguageInput value={String(value.language ?? '')} onChange={(language) => set({ language })} />
      )}
    </>
  );
}

interface CreditProps {
  readonly credit: BibleCredit;
  readonly needsNotice?: boolean;
  onChange(change: Partial<BibleCredit>): void;
}

export function CreditInputs({ credit, needsNotice, onChange }: CreditProps): VNode {
  return (
    <>
      <TextInput
        label="Short name"
        help="Its initials, such as NIV."
        value={credit.translation}
        onChange={(translation) => onChange({ translation })}
      />
      <LanguageInput value={credit.language} onChange={(language) => onChange({ language })} />
      <TextInput
        label="Copyright notice"
        help="The credit that its publisher asks for. It is printed with every set."
        optional={!needsNotice}
        rows={3}
        value={credit.notice ?? ''}
        onChange={(notice) => onChange({ notice: notice || undefined })}
      />
    </>
  );
}
