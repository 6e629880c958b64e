import type { VNode } from 'preact';
import type { CoverReply } from '../../shelf.js';
import { useReply } from '../hooks.js';
import { shelfAddress } from './store.js';

export function useCover(id: string, isShipped: boolean): CoverReply | undefined {
  return useReply<CoverReply>(shelfAddress('cover', { [isShipped ? 'shipped' : 'deck']: id })).reply;
}

/** A deck's first card, lying on its back. */
export function Cover({ cover }: { cover: CoverReply | undefined }): VNode {
  return (
    <span class="cover">
      {cover?.sides?.map((svg, side) => (
        <img key={side} src={`data:image/svg+xml,${encodeURIComponent(svg)}`} alt="" />
      ))}
      {cover && !cover.sides?.length && <span class="no-card" />}
    </span>
  );
}
