// A tool's saved state, with the steps that led to it and those that were taken back.

import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import * as v from 'valibot';
import { Icon } from './controls.js';
import { type SavedShape, say, text, useSaved, type WasSaved } from './tool.js';

/**
 * A step, with `words` that say what was done. Undoing it restores the fields that it names.
 * `merge` joins it to the step before, if that has the same words.
 */
export type Act<State> = (changes: Partial<State>, words: string, options?: { readonly merge: boolean }) => void;

export interface History<State> {
  /** The words of the step that `undo` would take back, if there is one. */
  readonly undoes: string | undefined;
  readonly redoes: string | undefined;
  readonly undo: () => void;
  readonly redo: () => void;
  /** Starts from another state, with no steps. */
  readonly restart: (state: State) => void;
}

const MOST_STEPS = 200;
/** Of the steps as JSON. A whole site has about five million. */
const MOST_CHARACTERS = 200_000;

const savedStep = v.object({ words: text(), restores: v.record(v.string(), v.unknown()) });
type Step = v.InferOutput<typeof savedStep>;
/** Damaged steps cost nothing of the game. */
const savedSteps = v.fallback(v.array(savedStep), []);

/** All in one value, so that another tab never reads a state with the steps of a different one. */
interface Timeline<State> {
  readonly state: State;
  /** In both, the nearest step is last. */
  readonly past: readonly Step[];
  readonly future: readonly Step[];
}

function stepBack(state: object, changes: object, words: string): Step {
  return { words, restores: Object.fromEntries(Object.entries(state).filter(([field]) => field in changes)) };
}

function bounded(steps: readonly Step[]): readonly Step[] {
  let room = MOST_CHARACTERS;
  const tooOld = steps.findLastIndex((step) => {
    room -= JSON.stringify(step).length;
    return room < 0;
  });
  return steps.slice(Math.max(Math.min(tooOld + 1, steps.length - 1), steps.length - MOST_STEPS));
}

/** `useSaved`, with undo and redo. It also opens what `useSaved` has stored under the same name. */
export function useHistory<State extends object>(
  name: string,
  shape: SavedShape<State>,
  fresh: State,
): [State, Act<State>, History<State>, WasSaved] {
  const begin = (state: State): Timeline<State> => ({ state, past: [], future: [] });
  const withSteps = v.object({ state: shape, past: savedSteps, future: savedSteps }) as SavedShape<Timeline<State>>;
  const either = v.union([withSteps, v.pipe(shape, v.transform(begin))]);
  const [timeline, save, wasSaved] = useSaved(name, either, begin(fresh));
  // Two changes may come between one drawing and the next.
  const latest = useRef(timeline);
  latest.current = timeline;
  const store = (changes: Partial<Timeline<State>>): void => {
    latest.current = { ...latest.current, ...changes };
    save(changes);
  };

  const act: Act<State> = (changes, words, options) => {
    const { state, past, future } = latest.current;
    const merges = options?.merge && future.length === 0 && past.at(-1)?.words === words;
    const steps = merges ? past : bounded([...past, stepBack(state, changes, words)]);
    store({ state: { ...state, ...changes }, past: steps, future: [] });
  };
  /** A step that leads to a state which does not fit, as after a change to the deck, is not offered. */
  const reach = (from: 'past' | 'future'): { step: Step; state: State } | undefined => {
    const step = latest.current[from].at(-1);
    const read = step && v.safeParse(shape, { ...latest.current.state, ...step.restores });
    return step && read?.success ? { step, state: read.output } : undefined;
  };
  const travel = (from: 'past' | 'future', to: 'past' | 'future'): void => {
    const [now, then] = [latest.current, reach(from)];
    if (!then) return;
    const back = stepBack(now.state, then.step.restores, then.step.words);
    store({ state: then.state, [from]: now[from].slice(0, -1), [to]: [...now[to], back] });
  };
  const history: History<State> = {
    undoes: reach('past')?.step.words,
    redoes: reach('future')?.step.words,
    undo: () => travel('past', 'future'),
    redo: () => travel('future', 'past'),
    restart: (state) => store(begin(state)),
  };
  return [timeline.state, act, history, wasSaved];
}

/**
 * Both name their step to a screen reader, and in a tooltip. Unless `compact`, Undo shows it: there is room for one.
 * In a dock whose height changes they go last, so that they stay under a finger that steps back several times.
 */
export function UndoRedo({ history, compact }: { history: History<never>; compact?: boolean }): VNode {
  const [done, setDone] = useState('');
  const button = (way: 'undo' | 'redo', step: string | undefined): VNode => {
    const name = say(`site.tool.${way}`);
    const label = step ? say('site.tool.ofStep', { name, step }) : name;
    const go = (): void => {
      if (!step) return;
      history[way]();
      setDone(say(way === 'undo' ? 'site.tool.undone' : 'site.tool.redone', { step }));
    };
    // Not `disabled`, which would lose the focus at the last step.
    return (
      <button type="button" class={`button ${way}`} aria-label={label} title={label} aria-disabled={!step} onClick={go}>
        <Icon name="undo" />
        {!compact && way === 'undo' && (
          <span>
            {name} {step && <small>{step}</small>}
          </span>
        )}
      </button>
    );
  };
  return (
    <div class={compact ? 'history compact' : 'history'}>
      {button('undo', history.undoes)}
      {button('redo', history.redoes)}
      <span class="unseen" aria-live="polite">
        {done}
      </span>
    </div>
  );
}
