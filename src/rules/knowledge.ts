import type { BotOptions } from './game.js';
import { nextFraction, seeded } from './random.js';

/** Whether a bot knows the verse at this place in the deck. It is the same all game, and differs between seats. */
export function knowsVerse(place: number, player: number, { skill = 1, seed = 0 }: BotOptions = {}): boolean {
  return nextFraction(seeded(nextFraction(seeded(seed)) + place * 8 + player)) < skill;
}
