import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { saveAtOnce, useStudio } from './context.js';
import { Button } from './controls.js';

interface Props {
  /** What the edit calls them all: `fields`, as in `move-fields`. */
  readonly list: string;
  /** The handles of all of them in their order, and that of this one. */
  readonly all: readonly string[];
  readonly own: string;
  readonly name: string;
  readonly disabled?: boolean;
  /** For things that are known by their places. It is given the new one, from 0. */
  onMoved?(place: number): void;
}

/** Moves one of a few things a place at a time. */
export function OrderButtons({ list, all, own, name, disabled, onMoved }: Props): VNode {
  const studio = useStudio();
  const place = all.indexOf(own);
  // A browser takes the focus from an element that is moved in the page.
  const pressed = useRef<HTMLElement | null>(null);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) pressed.current?.focus();
    pressed.current = null;
  }, [place]);
  const move = (to: number) => async (): Promise<void> => {
    pressed.current = document.activeElement as HTMLElement;
    const before = all.filter((each) => each !== own)[to];
    const edit = { type: `move-${list}`, [list]: [own], before };
    if (await saveAtOnce(studio, `Move ${name} to place ${to + 1}`, edit)) onMoved?.(to);
  };
  const isLast = place === all.length - 1;
  return (
    <div class="order">
      <Button
        variant="bare"
        icon="up"
        label={`Move ${name} earlier`}
        disabled={disabled || place === 0}
        onClick={move(place - 1)}
      />
      <Button
        variant="bare"
        icon="down"
        label={`Move ${name} later`}
        disabled={disabled || isLast}
        onClick={move(place + 1)}
      />
    </div>
  );
}
