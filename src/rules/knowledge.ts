import { insist } from './errors.js';
import type { BotOptions } from './game.js';
import { nextFraction, seeded } from './random.js';

/** Whether a bot knows the verse at a place in the deck. It is the same all game, and differs between seats. */
export function knowledgeOf(player: number, options?: BotOptions): (place: number) => boolean {
  const { skill = 1, seed = 0 } = { ...options };
  insist(Number.isFinite(skill) && skill >= 0 && skill <= 1, 'skill', "A bot's skill is a number from 0 to 1.");
  const base = nextFraction(seeded(seed));
  return (place) => skill === 1 || nextFraction(seeded(base + place * 8 + player)) < skill;
}
