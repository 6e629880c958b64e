import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Verse } from '../../../rules/decks.js';
import type { CardSort, CardView } from '../../protocol.js';
import { linkTo, type Section, useStudio } from '../context.js';
import { Body } from '../forms/edit-form.js';
import { HeartForm, SpecialForm } from '../forms/text-cards.js';
import { VerseForm } from '../forms/verse-form.js';
import { Panel } from '../panel.js';
import { BibleSearch } from './search.js';

/** What one and several of each sort are called. */
export const SORT_NAMES: Readonly<Record<CardSort, readonly [one: string, several: string]>> = {
  verse: ['Verse card', 'Verses'],
  sword: ['Sword', 'Swords'],
  gold: ['Gold Card', 'Gold Cards'],
  heart: ['Heart', 'Hearts'],
  book: ['Book', 'Books'],
  special: ['Special card', 'Special cards'],
  'tie-breaker': ['Tie-breaker', 'Sun and Moon'],
  guide: ['Counsel Guide', 'Counsel Guide'],
  reference: ['Quick reference', 'Quick reference'],
};

/** Where a card without a form gets its words from. */
const ORIGINS: Partial<Record<CardSort, readonly [text: string, link?: string, section?: Section]>> = {
  book: ['Its name is in books.yaml, and its colour is its category’s.', 'Change the colours', 'categories'],
  guide: ['It lists the swords that answer this heart.', 'Change the answers', 'mapping'],
  'tie-breaker': ['Its words are in deck.yaml, under tieBreakers.'],
  reference: ['It is made from the rules, and is printed apart from the deck by versedeck build.'],
};

interface Props {
  readonly summons?: number;
  /** Called with the reference or the label of the card that has just been saved. */
  onSaved(name: string): void;
  onClose(): void;
}

export function CardPanel({ card, summons, onSaved, onClose }: Props & { card: CardView }): VNode {
  return (
    <Panel title={card.label} eyebrow={SORT_NAMES[card.sort][0]} summons={summons} onClose={onClose}>
      <CardForm key={card.id} card={card} onSaved={onSaved} />
    </Panel>
  );
}

function CardForm({ card, onSaved }: Pick<Props, 'onSaved'> & { card: CardView }): VNode {
  const { live, view } = useStudio();
  const { deck } = view;
  if (card.reference !== undefined) return <VerseForm card={card} onSaved={onSaved} />;
  const heart = deck?.kind === 'cut-your-heart' && deck.hearts.find(({ id }) => id === card.handle);
  if (heart && card.sort === 'heart') return <HeartForm heart={heart} card={card} />;
  const special = deck?.kind === 'logos-66' && deck.specials.find(({ id }) => id === card.id);
  if (special) return <SpecialForm special={special} card={card} />;
  const [text = 'Mend this card in its file.', link, section] = ORIGINS[card.sort] ?? [];
  return (
    <Body card={card}>
      <p class="note">
        {text} {section && <a href={linkTo(live.id, section)}>{link}</a>}
      </p>
    </Body>
  );
}

export function AddVersePanel({ onSaved, onClose }: Props): VNode {
  const { typedWords } = useStudio().view;
  const [picked, setPicked] = useState<Verse>();
  // A teacher adds several to one category in a row.
  const [last, setLast] = useState<{ count: number; category?: string }>({ count: 0 });
  const saved = (reference: string, category: string | undefined): void => {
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
          start={{ ref: picked?.reference ?? '', ...(last.category && { category: last.category }) }}
          found={picked}
          onSaved={saved}
        />
      )}
      {!typedWords && <BibleSearch hidden={!!picked} onPick={setPicked} />}
    </Panel>
  );
}

export function AddHeartPanel({ onSaved, onClose }: Props): VNode {
  return (
    <Panel title="Add a heart" onClose={onClose}>
      <HeartForm onSaved={onSaved} />
    </Panel>
  );
}
