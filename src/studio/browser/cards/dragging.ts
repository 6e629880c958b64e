// Dragging cards to another place in the grid.
import { useState } from 'preact/hooks';
import type { CardView } from '../../protocol.js';
import { useStudio } from '../context.js';
import { fellowsOf, isLoose, type Landing, moveCards } from './actions.js';

interface Dragging {
  /** The card under the pointer when it began, which must stay in the page until it ends. */
  readonly grabbed?: CardView;
  classOf(card: CardView): string;
  handlersOf(
    card: CardView,
  ): { draggable: boolean } & Record<`onDrag${'Start' | 'Over' | 'End'}` | 'onDrop', (event: DragEvent) => void>;
}

/** `movingWith` gives the cards that go when this one does. `isColumn` says that they lie one under another. */
export function useDragging(
  movingWith: ((card: CardView) => readonly CardView[]) | undefined,
  isColumn: boolean,
): Dragging {
  const studio = useStudio();
  const [drag, setDrag] = useState<{ grabbed: CardView; cards: readonly CardView[] }>();
  const [landing, setLanding] = useState<Landing>();
  const end = (): void => {
    setDrag(undefined);
    setLanding(undefined);
  };
  const landingAt = (beside: CardView, { currentTarget, clientX, clientY }: DragEvent): Landing | undefined => {
    if (!drag || fellowsOf(studio, drag.grabbed, [beside]).length === 0) return undefined;
    const { x, y, width, height } = (currentTarget as Element).getBoundingClientRect();
    return { beside, isAfter: isColumn ? clientY > y + height / 2 : clientX > x + width / 2 };
  };
  return {
    grabbed: drag?.grabbed,
    classOf: (card) =>
      (drag?.cards.includes(card) ? ' dragged' : '') +
      (landing?.beside === card ? ` lands-${landing.isAfter ? 'after' : 'before'}` : ''),
    handlersOf: (card) => ({
      draggable: movingWith !== undefined && isLoose(studio.view, card),
      onDragStart: ({ dataTransfer }) => {
        // Firefox starts no drag that carries nothing.
        dataTransfer?.setData('application/x-versedeck-card', card.id);
        setDrag({ grabbed: card, cards: movingWith?.(card) ?? [] });
      },
      onDragOver: (event) => {
        const next = landingAt(card, event);
        if (next) event.preventDefault();
        if (next?.beside !== landing?.beside || next?.isAfter !== landing?.isAfter) setLanding(next);
      },
      onDrop: (event) => {
        const at = landingAt(card, event);
        if (!drag || !at) return;
        event.preventDefault();
        void moveCards(studio, drag.cards, at);
        end();
      },
      onDragEnd: end,
    }),
  };
}
