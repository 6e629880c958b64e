import type { VNode } from 'preact';
import type { CardView, Side } from '../protocol.js';
import { addressOf } from './api.js';
import { useStudio } from './context.js';

interface Props {
  readonly side: Side;
  readonly card?: CardView;
  /** A drawing of changes that are not saved, in place of the card's own. */
  readonly svg?: string;
}

/** Drawn as a picture, in which nothing can run. It has its bleed, which the style crops unless guides are shown. */
export function Face({ side, card, svg }: Props): VNode {
  const { live } = useStudio();
  const saved = card?.look && addressOf(live.id, 'face', { look: card.look, side });
  const source = svg ? `data:image/svg+xml,${encodeURIComponent(svg)}` : saved;
  const alt = `${side === 'front' ? 'Front' : 'Back'} of ${svg ? 'the card as it will be' : card?.label}`;
  return <div class={source ? 'face' : 'face blank'}>{source && <img src={source} alt={alt} draggable={false} />}</div>;
}
