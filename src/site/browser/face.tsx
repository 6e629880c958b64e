// A card as it is printed, on a page that was made `withFaces`.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Bundle, type PackedFace, Snippets, svgUrl } from '../../print/packed-svg/unpack.js';
import type { FaceIndex } from '../shared.js';
import { loadData } from './load-data.js';

interface FaceProps {
  readonly id: string;
  readonly side?: 'front' | 'back';
  /** For a screen reader, and for everyone while the drawing cannot be loaded. Without one, it is passed over. */
  readonly label?: string;
}

const RETRY_MS = 3000;

const index: FaceIndex = JSON.parse(document.getElementById('faces')?.textContent ?? 'null');
const cards = new Map(index.cards.map(([id, front, back]) => [id, { front, back }]));
const snippets = new Snippets((number) => loadData<Bundle>(index.bundles[number] ?? ''));
const addresses = new Map<string, string>();

const size = { width: Math.round(index.width), height: Math.round(index.height) };
const BLANK = svgUrl(
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${index.width} ${index.height}">` +
    '<rect width="100%" height="100%" fill="#fff"/></svg>',
);

function addressOf(face: PackedFace): string | undefined {
  const [name] = face;
  if (!addresses.has(name) && snippets.has(face)) addresses.set(name, svgUrl(snippets.svg(face, 'f')));
  return addresses.get(name);
}

export function hasFace(id: string): boolean {
  return cards.has(id);
}

/** The ids of all the cards that a passage takes, in order. The first is its own. */
export function partsOf(id: string): string[] {
  const ids = [id];
  while (cards.has(`${id}.part${ids.length + 1}`)) ids.push(`${id}.part${ids.length + 1}`);
  return ids;
}

/** A card's height over its width. */
export const TALLNESS: number = index.height / index.width;

export function Face({ id, side = 'front', label = '' }: FaceProps): VNode {
  const face = cards.get(id)?.[side];
  if (!face) throw new Error(`The deck has no card "${id}".`);
  const [tried, setTried] = useState<{ face: PackedFace; hasFailed: boolean }>();
  const address = addressOf(face);
  useEffect(() => {
    if (address) return;
    let isShown = true;
    const load = async (): Promise<void> => {
      if (!isShown) return;
      await snippets.load(face).catch(() => setTimeout(load, RETRY_MS));
      if (isShown) setTried({ face, hasFailed: !snippets.has(face) });
    };
    load();
    return () => {
      isShown = false;
    };
  }, [face]);
  // A broken image shows its label.
  const standIn = tried?.face === face && tried.hasFailed ? 'data:,' : BLANK;
  return <img class="face" src={address ?? standIn} alt={label} {...size} draggable={false} />;
}
