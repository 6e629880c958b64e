// Fetches the faces that are on the page, those in view first, and never those that have been scrolled past meanwhile.

import { Recent } from '../../../core/recent.js';
import { type FacesReply, MOST_FACES, type Sketchbook } from '../../protocol.js';
import { addressOf, ask } from '../live.js';
import type { Sketch } from './canvas.js';

interface FaceWish {
  readonly deck: string;
  readonly name: string;
  isInView(): boolean;
  grant(sketch: Sketch): void;
}

const known = new Recent<Sketch>(600);
const images = new Recent<Promise<HTMLImageElement | undefined>>(40);
const wishes = new Set<FaceWish>();
let isFetching = false;

/** Returns the way to take the wish back. */
export function wishFor(wish: FaceWish): () => void {
  const sketch = known.peek(wish.name);
  if (sketch) wish.grant(sketch);
  else wishes.add(wish);
  if (!sketch && !isFetching) {
    isFetching = true;
    queueMicrotask(fetchAll);
  }
  return () => wishes.delete(wish);
}

async function fetchAll(): Promise<void> {
  while (wishes.size > 0) {
    const [{ deck }] = [...wishes] as [FaceWish];
    const all = [...wishes].filter((wish) => wish.deck === deck);
    const inView = all.filter((wish) => wish.isInView());
    const asked = (inView.length > 0 ? inView : all).slice(0, MOST_FACES);
    const { book } = await ask<FacesReply>(addressOf(deck, 'faces', { names: asked.map(({ name }) => name).join() }));
    for (const [name, sketch] of book ? await open(deck, book) : []) known.get(name, () => sketch);
    for (const wish of asked) {
      const sketch = known.peek(wish.name);
      if (wishes.delete(wish) && sketch) wish.grant(sketch);
    }
  }
  isFetching = false;
}

/** A sketchbook's faces by name, once its pictures have come. */
export async function open(deck: string, book: Sketchbook): Promise<Map<string, Sketch>> {
  const pictures = new Map<string, HTMLImageElement>();
  for (const hash of book.pictures) {
    const image = await images.get(hash, () => load(addressOf(deck, 'picture', { hash })));
    if (image) pictures.set(hash, image);
  }
  return new Map(Object.entries(book.faces).map(([name, key]) => [name, { key, book, pictures }]));
}

/** A picture that cannot be read is left out, and preflight says so on its card. */
async function load(src: string): Promise<HTMLImageElement | undefined> {
  const image = Object.assign(new Image(), { src });
  return image
    .decode()
    .then(() => image)
    .catch(() => undefined);
}
