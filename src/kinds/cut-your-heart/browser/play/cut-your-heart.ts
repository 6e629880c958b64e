import {
  type CutYourHeartDeck,
  type CutYourHeartMove,
  type CutYourHeartView,
  cutYourHeart,
  type SunDraw,
} from '../../../../rules/index.js';
import { hasFace } from '../../../../site/browser/face.js';
import {
  type Action,
  type Adapter,
  eventOf,
  numbersFrom,
  type Spot,
  spotsOf,
  type Who,
  wordsOf,
  type Zone,
} from '../../../../site/browser/play/adapter.js';
import { signed } from '../../../../site/browser/players.js';

const words = wordsOf('cut-your-heart');

export function cutYourHeartTable(deck: CutYourHeartDeck): Adapter<CutYourHeartMove, CutYourHeartView> {
  const game = cutYourHeart(deck);
  const texts = new Map([
    ...deck.hearts.map(({ id, description }) => [id, description] as const),
    ...[...deck.swords, ...deck.gold, ...deck.tieBreakers].map(({ id, text }) => [id, text] as const),
  ]);
  const firstOf = (cards: readonly { id: string }[]): string[] => cards.slice(0, 1).map(({ id }) => id);

  const heartZone = (card: string): Zone<never> => ({
    title: game.cardName(card),
    note: texts.get(card),
    layout: 'lead',
    spots: [{ card, face: hasFace(`heart.${card}`) ? `heart.${card}` : card }],
  });
  const drawZone = (title: string, draw: SunDraw, who: Who): Zone<never> => ({
    title,
    layout: 'row',
    spots: draw.map(({ player, card }) => ({
      card,
      caption: who(player).name,
      mark: card === 'sun' ? 'good' : undefined,
    })),
  });

  return {
    name: 'cut-your-heart',
    game,
    cover: [...firstOf(deck.gold), ...firstOf(deck.swords), ...firstOf(deck.hearts)],
    back: deck.swords[0]?.id,
    steps: ['answer', 'answerRedrawn'],
    usualPlayers: 3,
    anytime: [{ label: words('setAside'), move: { type: 'set-aside' } }],
    settings: () => [
      { name: 'mode', choices: ['competition', 'discussion'] },
      { name: 'hearts', choices: numbersFrom(1, game.limits.maxHearts).reverse() },
      { name: 'missPenalty' },
      { name: 'goldAfterMisses' },
    ],
    isOpen: ({ mode }) => mode === 'discussion',
    textOf: (card) => texts.get(card),
    cardsOf: (move) => (move.type === 'play' ? move.swords : move.type === 'redraw' ? [move.sword] : []),

    scene(view, { who }) {
      const { heart, defeated, heartsLeft, faceUp, openHands } = view;
      const fans = (piles: readonly string[][], key: string, skipped?: number | null): Zone<never>[] =>
        piles.flatMap((pile, seat) =>
          pile.length > 0 && seat !== skipped
            ? { title: words(key, who(seat)), layout: 'fan', spots: spotsOf(pile) }
            : [],
        );
      const count = defeated.length + heartsLeft;
      const drawn = eventOf(view, 'drew')?.swords ?? [];
      return {
        progress: words('progress', { number: Math.min(defeated.length + 1, count), count }),
        standings: view.scores.map((score) => ({ score, note: words('points', { count: score }) })),
        zones: [
          ...(heart ? [heartZone(heart)] : []),
          ...fans(faceUp, 'played'),
          ...fans(openHands ?? [], 'holds', view.player),
        ],
        hand: {
          title: words('hand'),
          layout: 'spread',
          pick: 'many',
          // A sword that has just been drawn comes first, where it is seen.
          spots: view.hand.toReversed().map((card) => ({ card, mark: drawn.includes(card) ? 'new' : undefined })),
        },
      };
    },

    turn({ hasRedrawn }, { picked: swords }) {
      const [sword, another] = swords;
      const label = words('redraw');
      const redraw: Action<CutYourHeartMove> =
        sword && !another ? { label, move: { type: 'redraw', sword } } : { label, why: words('pickOne') };
      const move: CutYourHeartMove = sword ? { type: 'play', swords } : { type: 'pass' };
      return {
        step: hasRedrawn ? 'answerRedrawn' : 'answer',
        actions: [
          ...(hasRedrawn ? [] : [redraw]),
          { main: swords.length > 0, label: words('play', { count: swords.length }), move },
        ],
      };
    },

    recap(view, who) {
      const [ruled, gold, tie] = [eventOf(view, 'ruled'), eventOf(view, 'gold-played'), eventOf(view, 'tie-broken')];
      const zones: Zone<never>[] = [];
      if (ruled?.rulings.length) {
        const spots = ruled.rulings.map(
          ({ player, sword, applies, reason, points }): Spot<never> => ({
            card: sword,
            mark: applies ? 'good' : 'bad',
            caption: words('ruling', {
              ...who(player),
              sword: game.cardName(sword),
              points: signed(points),
            }),
            note: reason ?? words('miss'),
          }),
        );
        zones.push(heartZone(ruled.heart), { title: words('rulings'), layout: 'list', spots });
      }
      if (gold) {
        const note = texts.get(gold.card);
        const title = words('gold', { ...who(gold.player), points: signed(gold.points) });
        zones.push({ title, note, layout: 'lead', spots: [{ card: gold.card }] });
        zones.push(drawZone(words('goldDraw'), gold.draw, who));
      }
      if (tie) zones.push(drawZone(words('tieDraw'), tie.draw, who));
      if (zones.length === 0) return undefined;
      const title = ruled ? words('ruled', { heart: game.cardName(ruled.heart) }) : words('tieDraw');
      return { title, note: gold && words('whyGold'), zones };
    },
  };
}
