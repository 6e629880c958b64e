import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { hasOwnIds, hasVerses } from '../../../deck/fields.js';
import type { Verse } from '../../../rules/decks.js';
import { capitalised } from '../../../rules/wording.js';
import { type CardView, type FormValues, QUICK_REFERENCE } from '../../protocol.js';
import { linkTo, listOf, type StudioState, useStudio } from '../context.js';
import { Body } from '../forms/edit-form.js';
import { EntryForm } from '../forms/entry-form.js';
import { SettingForm, settingFields } from '../forms/setting-form.js';
import { VerseForm } from '../forms/verse-form.js';
import type { CardGroup } from '../kind-parts.js';
import { Panel } from '../panel.js';
import { BibleSearch } from './search.js';

export function aboutGroup({ view, live }: StudioState, group: string): CardGroup {
  if (group === QUICK_REFERENCE) {
    const note = 'It is made from the rules, and is printed apart from the deck by versedeck build.';
    return { one: 'Quick reference', several: 'Quick reference', note };
  }
  const list = view.lists.find(({ name }) => name === group);
  const { noun = group, label = view.settings?.fields[group]?.label ?? group } = list ?? {};
  const one = list && hasVerses(list) && noun === 'card' ? 'Verse card' : capitalised(noun);
  return { one, several: capitalised(label), ...live.parts.groups?.[group] };
}

interface Props {
  readonly summons?: number;
  /** Called with the reference or the label of the card that has just been saved. */
  onSaved(name: string): void;
  onClose(): void;
}

export function CardPanel({ card, summons, onSaved, onClose }: Props & { card: CardView }): VNode {
  const studio = useStudio();
  const { one } = aboutGroup(studio, card.group);
  return (
    <Panel title={card.label} eyebrow={one} summons={summons} onClose={onClose}>
      <CardForm key={studio.live.originOf(card.id)} card={card} onSaved={onSaved} />
    </Panel>
  );
}

function CardForm({ card, onSaved }: Pick<Props, 'onSaved'> & { card: CardView }): VNode {
  const studio = useStudio();
  const list = listOf(studio.view, card);
  const { note = 'It is changed in the deck’s files.', link, goesWith } = aboutGroup(studio, card.group);
  if (list && card.entry) {
    if (hasVerses(list)) return <VerseForm card={card} onSaved={onSaved} />;
    const previewOf = ({ name }: FormValues): string => (hasOwnIds(list) ? card.id : String(name ?? card.label));
    return <EntryForm list={list} entry={card.entry} card={card} previewOf={previewOf} goesWith={goesWith} />;
  }
  const fields = settingFields(studio.view, card);
  if (fields) return <SettingForm card={card} fields={fields} />;
  return (
    <Body card={card}>
      <p class="note">
        {note} {link && <a href={linkTo(studio.live.id, link.section)}>{link.text}</a>}
      </p>
    </Body>
  );
}

export function AddVersePanel({ onSaved, onClose }: Props): VNode {
  const { typedWords } = useStudio().view;
  const [picked, setPicked] = useState<Verse>();
  // A teacher adds several to one category in a row.
  const [last, setLast] = useState<{ count: number; category?: unknown }>({ count: 0 });
  const saved = (reference: string, { category }: FormValues): void => {
    setPicked(undefined);
    setLast({ count: last.count + 1, category });
    onSaved(reference);
  };
  return (
    <Panel
      title={picked?.reference ?? 'Add a verse'}
      eyebrow={picked && 'New card'}
      summons={`${picked?.osis} ${last.count}`}
      onBack={picked ? () => setPicked(undefined) : undefined}
      onClose={onClose}
    >
      {(picked || typedWords) && (
        <VerseForm
          start={{ ref: picked?.reference, ...(last.category !== undefined && { category: last.category }) }}
          found={picked}
          onSaved={saved}
        />
      )}
      {!typedWords && <BibleSearch hidden={!!picked} onPick={setPicked} />}
    </Panel>
  );
}
