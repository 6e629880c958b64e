// One reader's hold on the table: the cards that they have chosen, what their taps do, and what they are told in return.
import { useState } from 'preact/hooks';
import { say } from '../tool.js';
import type { Action, Adapter, Advice, AnyMove, Scene, Turn, Zone } from './adapter.js';
import { leadsTo, type Match, namesOf, refusalOf, whoOf } from './match.js';
import type { Handling } from './zones.js';

interface Notice extends Advice {
  readonly kind: 'refusal' | 'hint';
}

/** All of it belongs to one move of one reader, and is dropped at the next. */
interface Choosing {
  readonly moment: string;
  /** Places in the hand, and in the one zone of the table that has a choice. */
  readonly inHand: readonly number[];
  readonly onTable: readonly number[];
  readonly notice?: Notice;
  readonly hinted?: AnyMove;
  readonly open?: { readonly choices: Action } | { readonly zone: Zone; readonly index: number };
}

export interface Hold extends Pick<Choosing, 'notice' | 'open'> {
  readonly scene: Scene;
  /** Only while it is the reader's turn. */
  readonly turn: Turn | undefined;
  readonly handling: Handling;
  hint(): void;
  enlargeHand(): void;
  close(): void;
}

interface HoldOptions {
  readonly reader: number | null;
  readonly acting: boolean;
  onMove(move: AnyMove, step: string): void;
}

export function useHold(adapter: Adapter, match: Match, { reader, acting, onMove }: HoldOptions): Hold {
  const { game } = adapter;
  const moment = `${match.moves} ${match.seen} ${reader}`;
  const fresh: Choosing = { moment, inHand: [], onTable: [] };
  const [kept, setKept] = useState(fresh);
  const choosing = kept.moment === moment ? kept : fresh;
  const update = (changes: Partial<Choosing>): void => setKept({ ...choosing, ...changes });

  const own = reader === null ? undefined : game.view(match.state, reader);
  const view = own ?? game.view(match.state, null);
  const legal = acting ? game.legalMoves(match.state) : [];
  const untouched = { who: whoOf(match), settings: match.settings, legal, picked: [], pickedOnTable: [] };
  const { hand, zones } = adapter.scene(view, untouched);
  const offered = zones.find((zone) => zone.pick);
  const cardsAt = (zone: Zone | undefined, places: readonly number[]): string[] =>
    places.flatMap((place) => zone?.spots[place]?.card ?? []);
  const picks = { picked: cardsAt(hand, choosing.inHand), pickedOnTable: cardsAt(offered, choosing.onTable) };
  const sitting = { ...untouched, ...picks };
  const scene = adapter.scene(view, sitting);
  const turn = own && acting ? adapter.turn(own, sitting) : undefined;

  // Zones are made afresh at each tap, so the table's is known by its title.
  const sideOf = (zone: Zone): 'inHand' | 'onTable' => (zone.title === offered?.title ? 'onTable' : 'inHand');
  const handling: Handling = {
    adapter,
    acting,
    isPicked: (zone, index) => zone.pick !== undefined && choosing[sideOf(zone)].includes(index),
    pick(zone, index) {
      const places = choosing[sideOf(zone)];
      const others = zone.pick === 'many' ? places.filter((place) => place !== index) : [];
      // An enlarged card stays open only while there may be more to choose.
      const open = zone.pick === 'many' ? choosing.open : undefined;
      update({ [sideOf(zone)]: places.includes(index) ? others : [...others, index], open, ...NO_NOTICE });
    },
    enlarge: (zone, index) => zone.spots[index] && update({ open: { zone, index } }),
    act(action) {
      const text = refusalOf(adapter, match.state, action);
      if (text)
        update({ notice: { kind: 'refusal', text, choices: action.why ? action.choices : [] }, open: undefined });
      else if (!action.move) update({ open: { choices: action } });
      else if (turn) onMove(action.move, turn.step);
    },
    stateOf(action) {
      const refused = refusalOf(adapter, match.state, action) !== undefined;
      const isHinted = choosing.hinted && leadsTo(action, choosing.hinted);
      return { refused, classes: refused ? '' : isHinted ? 'legal hinted' : 'legal' };
    },
  };

  const hint = (): void => {
    if (!own || !turn) return;
    const show = ({ text, choices }: Advice): Notice => ({
      kind: 'hint',
      text: say('site.play.table.hinted', { hint: text }),
      choices,
    });
    if (turn.hint) {
      update({ notice: show(turn.hint()) });
      return;
    }
    const hinted = game.bot(own);
    const cards = adapter.cardsOf(hinted);
    const notice = show({ text: game.describe(hinted, { names: namesOf(match.chairs), you: reader }) });
    update({ hinted, notice, inHand: placesOf(cards, hand), onTable: placesOf(cards, offered) });
  };

  return {
    ...choosing,
    scene,
    turn,
    handling,
    hint,
    enlargeHand: () => scene.hand && handling.enlarge(scene.hand, choosing.inHand.at(-1) ?? 0),
    close: () => update({ open: undefined }),
  };
}

const NO_NOTICE = { notice: undefined, hinted: undefined };

/** A place for each of the cards that the zone has, copies included. */
function placesOf(cards: readonly string[], zone: Zone | undefined): number[] {
  const places: number[] = [];
  for (const card of cards) {
    const place = zone?.spots.findIndex((spot, index) => spot.card === card && !places.includes(index)) ?? -1;
    if (place >= 0) places.push(place);
  }
  return places;
}
