import { addTo, leaders, record } from '../engine.js';
import { at, range } from '../lists.js';
import { CUT_YOUR_HEART } from '../numbers.js';
import { pick } from '../random.js';
import type { Guide } from './guide.js';
import type { CutYourHeartState, Ruling, SunDraw } from './types.js';

/** The Counsel's part, once every player has answered: the ruling, any Gold, then the next heart or the end. */
export function resolveHeart(guide: Guide, state: CutYourHeartState): void {
  const heart = at(state.hearts.splice(0, 1), 0);
  const rulings = rule(guide, state, heart);
  record(state, { type: 'ruled', heart, rulings });
  if (state.goldAfterMisses ? rulings.every((ruling) => !ruling.applies) : rulings.length === 0) playGold(state);
  state.defeated.push(heart);
  if (state.hearts.length > 0) revealHeart(state);
  else finish(state);
}

export function revealHeart(state: CutYourHeartState): void {
  state.turn = 0;
  record(state, { type: 'heart-revealed', heart: at(state.hearts, 0) });
}

export function swordPoints(applies: boolean, missPenalty: boolean): number {
  if (applies) return CUT_YOUR_HEART.pointsPerSword;
  return missPenalty ? -CUT_YOUR_HEART.penaltyPerMiss : 0;
}

function rule(guide: Guide, state: CutYourHeartState, heart: string): Ruling[] {
  return state.faceUp.flatMap((swords, player) =>
    swords.splice(0).map((sword) => {
      const reason = guide(sword, heart);
      const points = swordPoints(reason !== null, state.missPenalty);
      addTo(state.scores, player, points);
      state.discards.push(sword);
      return { player, sword, applies: reason !== null, reason, points };
    }),
  );
}

function playGold(state: CutYourHeartState): void {
  const card = at(state.gold.splice(0, 1), 0);
  state.gold.push(card);
  const { player, draw } = drawForSun(state, range(state.players));
  addTo(state.scores, player, CUT_YOUR_HEART.pointsForGold);
  record(state, { type: 'gold-played', player, card, points: CUT_YOUR_HEART.pointsForGold, draw });
}

function finish(state: CutYourHeartState): void {
  const tied = leaders(state.scores);
  const { player, draw } = drawForSun(state, tied);
  if (tied.length > 1) record(state, { type: 'tie-broken', player, draw });
  state.result = { winners: [player], scores: [...state.scores] };
}

function drawForSun(state: CutYourHeartState, players: readonly number[]): { player: number; draw: SunDraw } {
  const lucky = pick(players, state.random);
  return { player: lucky, draw: players.map((player) => ({ player, card: player === lucky ? 'sun' : 'moon' })) };
}
