// Positions of Logos 66 in few words. Objectives A all ask for a run of 3 and three Pauline Epistles.
import { logos66 } from '../../src/rules/index.js';
import { logosDeck } from './decks.js';
import { playAll, rigged } from './play.js';

export const game = logos66(logosDeck);

/** '*Matt' is a Wild Card declared as Matthew. */
export const cards = (text): any[] =>
  text.split(' ').flatMap((card) => (card[0] === '*' ? { wild: card.slice(1) } : card || []));

export const draw = { type: 'draw', from: 'pile' } as const;
export const takeDiscard = { type: 'draw', from: 'discards' } as const;
export const deal = { type: 'deal' } as const;
export const discard = (card) => ({ type: 'discard', card }) as const;
export const add = (card, to) => ({ type: 'add', card: cards(card)[0], to }) as const;
export const layDown = (text) => ({ type: 'lay-down', combinations: text.split('|').map(cards) }) as const;
export const sola = (target, give) => ({ type: 'sola-scriptura', target, give }) as const;

/** Every card drawn is Revelation, which fits nothing here, so this is a turn in which nothing happens. */
export const idle = [draw, discard('Rev')];

/** A lay-down for each of three players. The first makes combinations 0 and 1. */
export const LAYDOWNS = ['Mark Luke John|Gal Eph Phil', 'Heb Jas 1Pet|Rom Rom Col', '1Cor 2Cor Gal|Eph Col Titus'];

/** Player 0 is about to draw. Each hand is a lay-down and these other cards. */
export function holding(others: string[], options = {}, fields = {}) {
  const hands = others.map((more, player) => cards(`${LAYDOWNS[player]!.replace('|', ' ')} ${more}`));
  const piles = { pile: new Array(30).fill('Rev'), discards: ['Jude'], persecutors: [] };
  return rigged(game, { players: others.length, ...options }, { hands, ...piles, ...fields });
}

export const layingDown = (player) => [draw, layDown(LAYDOWNS[player]), discard('Rev')];

/** As `holding`, one turn each later, in which the players named have laid down. */
export function laidDown(players: number[], others: string[], options = {}, fields = {}) {
  const turns = others.flatMap((_, player) => (players.includes(player) ? layingDown(player) : idle));
  return playAll(game, holding(others, options, fields), ...turns);
}

export const seen = (state, player = 0) => game.view(state, player);
