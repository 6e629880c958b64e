// What the five bots share. None draws on a game's own luck, so the same view always gives the same move.
import { insist, insistOnOptions } from './errors.js';
import type { GameName, GameView } from './game.js';
import { hashOf, nextFraction, type Random, seeded } from './random.js';

export interface BotOptions {
  /**
   * From 0 to 1, the default. In Spoken Word and Cut Your Heart it is the share of the verses that the bot knows. In the
   * other games, the lower it is, the more often the bot is careless.
   */
  readonly skill?: number;
  /** Chooses which verses those are, or which moves. */
  readonly seed?: number;
}

export function insistOnTurn(view: GameView<unknown>, game: GameName): void {
  insist(view?.game === game && 'player' in view, 'view', `A bot needs a view of ${game}.`);
  insist(view.player === view.toMove && !view.result, 'turn', 'A bot needs the view of the player who must act.');
}

function readBotOptions(options: BotOptions | undefined): { skill: number; base: number } {
  insistOnOptions(options, ['skill', 'seed']);
  const { skill = 1, seed = 0 } = { ...options };
  insist(Number.isFinite(skill) && skill >= 0 && skill <= 1, 'skill', "A bot's skill is a number from 0 to 1.");
  return { skill, base: nextFraction(seeded(seed)) };
}

/** Whether a bot knows the verse at a place in the deck. It is the same all game, and differs between seats. */
export function knowledgeOf(player: number, options?: BotOptions): (place: number) => boolean {
  const { skill, base } = readBotOptions(options);
  return (place) => skill === 1 || nextFraction(seeded(base + place * 8 + player)) < skill;
}

/** Luck to choose a careless move with, or null if the bot takes care. `moment` tells this move from the others. */
export function lapseOf(moment: readonly (string | number)[], options?: BotOptions): Random | null {
  const { skill, base } = readBotOptions(options);
  if (skill === 1) return null;
  const random = seeded(base + hashOf(moment));
  return nextFraction(random) < skill ? null : random;
}
