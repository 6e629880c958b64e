import { type EditOptions, type EditResult, editDeck } from './edit.js';

/** `card` is its reference or its id; in Bible Cards also its book, or its place: `Love 3`. */
export function removeCard(dir: string, card: string, options: EditOptions = {}): Promise<EditResult> {
  return editDeck(dir, { type: 'remove-card', card }, options);
}

/** Two cards change places and numbers, and in Bible Cards categories too. */
export function swapCards(dir: string, card: string, other: string, options: EditOptions = {}): Promise<EditResult> {
  return editDeck(dir, { type: 'swap-cards', card, with: other }, options);
}
