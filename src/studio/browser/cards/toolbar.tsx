import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { hasVerses, type List } from '../../../deck/fields.js';
import type { Side } from '../../../layout/frame.js';
import { useStudio } from '../context.js';
import { Button, Choices, focusFilter, type MenuItem, SearchInput, SelectInput } from '../controls.js';
import { usePreference } from '../hooks.js';
import { Icon } from '../icons.js';
import { useShortcuts } from '../keys.js';
import type { Filter } from './filters.js';

const SIDES = { both: ['front', 'back'], fronts: ['front'], backs: ['back'] } as const;
const SIDE_OPTIONS = [
  { value: 'both', label: 'Both' },
  { value: 'fronts', label: 'Fronts' },
  { value: 'backs', label: 'Backs' },
] as const;
const FACE_WIDTHS = { usual: 150, large: 240 } as const;

/** How the grid draws its cards, and the controls that change that. */
export interface GridLook {
  readonly sides: readonly Side[];
  readonly faceWidth: number;
  readonly hasGuides: boolean;
  readonly controls: VNode;
}

export function useGridLook(): GridLook {
  const [sides, setSides] = usePreference('sides', ['both', 'fronts', 'backs']);
  const [size, setSize] = usePreference('size', ['usual', 'large']);
  const [guides, setGuides] = usePreference('guides', ['off', 'on']);
  const hasGuides = guides === 'on';
  const toggleGuides = (): void => setGuides(hasGuides ? 'off' : 'on');
  const toggleSize = (): void => setSize(size === 'large' ? 'usual' : 'large');
  useShortcuts({
    f: () => setSides(({ both: 'fronts', fronts: 'backs', backs: 'both' } as const)[sides]),
    g: toggleGuides,
    l: toggleSize,
  });
  const controls = (
    <div class="end">
      <Choices variant="switch" label="Sides" options={SIDE_OPTIONS} value={sides} onChange={setSides} />
      <Button variant="bare" icon="larger" label="Larger" pressed={size === 'large'} onClick={toggleSize} />
      <Button variant="bare" icon="guides" label="Trim and safe zone" pressed={hasGuides} onClick={toggleGuides} />
    </div>
  );
  return { sides: SIDES[sides], faceWidth: FACE_WIDTHS[size], hasGuides, controls };
}

interface Props {
  readonly filter: Filter;
  readonly groups: readonly MenuItem<string>[];
  readonly look: GridLook;
  readonly isSelecting: boolean;
  onFilter(filter: Filter): void;
  onAdd(what: 'verse' | List): void;
  onSelecting(isOn: boolean): void;
}

/** Where it is narrow it keeps to one row, and the rest of it is under More. */
export function Toolbar({ filter, groups, look, isSelecting, onFilter, onAdd, onSelecting }: Props): VNode {
  const { view, canEdit } = useStudio();
  const [isOpen, setOpen] = useState(false);
  const id = useId();
  const lists = canEdit ? view.lists.filter((list) => !list.fixed && !list.in) : [];
  const hasVerseList = lists.some(hasVerses);
  const [first, ...others] = [...(hasVerseList ? ['verse' as const] : []), ...lists.filter((list) => !hasVerses(list))];
  const labelOf = (what: 'verse' | List): string => `Add a ${what === 'verse' ? what : what.noun}`;
  useShortcuts({ '/': focusFilter, a: first && (() => onAdd(first)), s: canEdit && (() => onSelecting(!isSelecting)) });
  return (
    <div class="toolbar">
      {first && (
        <Button variant="primary" icon="add" label={labelOf(first)} tip="Shortcut: A" onClick={() => onAdd(first)} />
      )}
      <SearchInput label="Find a card" value={filter.words} onChange={(words) => onFilter({ ...filter, words })} />
      {canEdit && view.cards.length > 0 && (
        <Button
          variant="bare"
          icon="select"
          label="Select"
          tip="Select several cards. Shortcut: S"
          pressed={isSelecting}
          onClick={() => onSelecting(!isSelecting)}
        />
      )}
      <button
        type="button"
        class="button bare opener"
        aria-label="More"
        aria-expanded={isOpen}
        aria-controls={id}
        onClick={() => setOpen(!isOpen)}
      >
        <Icon name="more" />
        {filter.group && <span class="dot" />}
      </button>
      <div id={id} class={isOpen ? 'extras open' : 'extras'}>
        {others.map((what) => (
          <Button key={labelOf(what)} icon="add" label={labelOf(what)} onClick={() => onAdd(what)} />
        ))}
        {groups.length > 2 && (
          <SelectInput
            label="Show"
            options={groups}
            value={filter.group}
            onChange={(group) => onFilter({ ...filter, group })}
          />
        )}
        {look.controls}
      </div>
    </div>
  );
}
