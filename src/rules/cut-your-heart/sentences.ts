import type { Sentences } from '../describe.js';
import { insist } from '../errors.js';
import type { CutYourHeartEvent, CutYourHeartMove } from './types.js';

export const SENTENCES: Sentences<CutYourHeartMove | CutYourHeartEvent> = {
  redraw: ({ sword }, { say, card }) => say('rules.cutYourHeart.redraw', { card: card(sword) }),
  play({ swords }, { say, cards }) {
    insist(swords?.length !== 0, 'play-or-pass', say('rules.errors.playOrPass'));
    return say('rules.cutYourHeart.play', { cards: cards(swords) });
  },
  pass: (_, { say }) => say('rules.cutYourHeart.pass'),
  'set-aside': (_, { say }) => say('rules.cutYourHeart.setAside'),

  'heart-revealed': ({ heart }, { say, card }) => say('rules.cutYourHeart.heartRevealed', { heart: card(heart) }),
  discarded: ({ player, sword }, { say, by, card }) =>
    sword === undefined
      ? say('rules.cutYourHeart.discardedUnseen', by(player))
      : say('rules.describe.discarded', { ...by(player), card: card(sword) }),
  drew: ({ player, count, swords }, { say, by, cards }) =>
    swords?.length
      ? say('rules.describe.drew', { ...by(player), cards: cards(swords) })
      : say('rules.describe.drewUnseen', { ...by(player), count }),
  reshuffled: (_, { say }) => say('rules.describe.reshuffled'),
  played: ({ player, swords }, { say, by, cards }) =>
    say('rules.cutYourHeart.played', { ...by(player), cards: cards(swords) }),
  passed: ({ player }, { say, by }) => say('rules.cutYourHeart.passed', by(player)),
  'heart-set-aside': ({ heart }, { say, card }) => say('rules.cutYourHeart.heartSetAside', { heart: card(heart) }),
  ruled({ heart, rulings }, { say, by, card }) {
    if (rulings.length === 0) return say('rules.cutYourHeart.unanswered', { heart: card(heart) });
    return rulings.map(({ player, sword, applies, points }) => {
      const values = { ...by(player), card: card(sword), heart: card(heart), points: Math.abs(points) };
      return say(applies ? 'rules.cutYourHeart.applied' : 'rules.cutYourHeart.missed', values);
    });
  },
  'gold-played': ({ player, card: id, points }, { say, by, card }) =>
    say('rules.cutYourHeart.goldPlayed', { ...by(player), card: card(id), points }),
  'tie-broken': ({ player, draw }, { say, by }) => [
    say('rules.cutYourHeart.tied', by(...draw.map((each) => each.player))),
    say('rules.cutYourHeart.tieBroken', by(player)),
  ],
};
