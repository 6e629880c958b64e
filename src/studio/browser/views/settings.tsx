import type { VNode } from 'preact';
import type { Deck } from '../../../rules/decks.js';
import { useStudio } from '../context.js';
import { Choices, optionsOf, SelectField, TextField } from '../controls.js';
import { useDraft } from '../forms/draft.js';
import { EditForm } from '../forms/edit-form.js';

const BACKS = [
  { value: 'plain', label: 'Plain', note: 'The same on every card, for games.' },
  { value: 'category', label: 'The category', note: 'For sorting the cards face down.' },
  { value: 'reference', label: 'The reference', note: 'For flash cards.' },
] as const;

export function SettingsView({ deck }: { deck: Deck }): VNode {
  const { shelf, view } = useStudio();
  const draft = useDraft('the settings', {
    title: deck.title,
    subtitle: deck.subtitle ?? '',
    back: deck.kind === 'verse-cards' ? deck.back : undefined,
    translation: 'translation' in deck ? deck.translation : undefined,
  });
  const { value, changes, set } = draft;
  const [card] = view.cards;
  return (
    <div class="desk settings">
      <EditForm
        draft={draft}
        edit={{ type: 'change-deck', ...changes, ...(changes.subtitle === '' && { subtitle: null }) }}
        label="Change the settings"
        isIncomplete={!value.title}
        card={card}
      >
        <h2>Settings</h2>
        <TextField label="Title" value={value.title} onChange={(title) => set({ title })} />
        <TextField label="Subtitle" optional value={value.subtitle} onChange={(subtitle) => set({ subtitle })} />
        {shelf.translations.some(({ id }) => id === value.translation) && (
          <SelectField
            label="Translation"
            help="Each card keeps its verse. One that prints part of it may need its words picked again."
            options={optionsOf(shelf.translations)}
            value={value.translation ?? ''}
            onChange={(translation) => set({ translation })}
          />
        )}
        {value.back && (
          <Choices
            look="list"
            label="On the back"
            options={BACKS}
            value={value.back}
            onChange={(back) => set({ back })}
          />
        )}
      </EditForm>
    </div>
  );
}
