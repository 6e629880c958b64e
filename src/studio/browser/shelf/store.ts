// The folder's decks, which are asked for again whenever they may have changed.
import { useLayoutEffect, useState } from 'preact/hooks';
import { isSame } from '../../patch.js';
import type { Shelf } from '../../protocol.js';
import { linkTo } from '../context.js';

/** Places that are no deck's begin with an empty id. */
export const ALL_DECKS = '#/decks';

export const WAYS = ['list', 'empty', 'copy'] as const;
export type Way = (typeof WAYS)[number];

export function linkToNew(way: Way, original?: string): string {
  return `#/new/${way}${original === undefined ? '' : `/${encodeURIComponent(original)}`}`;
}

export function shelfAddress(route: string, query: Readonly<Record<string, string>> = {}): string {
  return `/shelf/${route}?${new URLSearchParams(query)}`;
}

let latest: Shelf | undefined;
let onChange: (() => void) | undefined;
let asked = 0;

/** If the studio has stopped, the last shelf stays. */
export async function reloadShelf(): Promise<Shelf | undefined> {
  const turn = ++asked;
  const shelf: Shelf | undefined = await fetch('/decks')
    .then((response) => (response.ok ? response.json() : undefined))
    .catch(() => undefined);
  const isNews = shelf && !isSame(shelf, latest);
  if (isNews && (turn === asked || shelf.decks.length > (latest?.decks.length ?? -1))) {
    latest = shelf;
    onChange?.();
  }
  return latest;
}

export function useShelf(first: Shelf): Shelf {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    onChange = () => redraw({});
    for (const event of ['hashchange', 'focus']) addEventListener(event, reloadShelf);
  }, []);
  return latest ?? first;
}

/** It takes the place of this page in the history, so that Back does not offer to make the deck again. */
export async function openNewDeck(id: string, section: string): Promise<void> {
  await reloadShelf();
  location.replace(linkTo(id, section));
}
