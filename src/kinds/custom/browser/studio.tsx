import type { VNode } from 'preact';
import { useStudio } from '../../../studio/browser/context.js';
import { type ControlProps, Menu } from '../../../studio/browser/forms/fields.js';
import type { KindParts } from '../../../studio/browser/kind-parts.js';

/** The faces that every template has, of which the last is for a box. */
const USUAL_FACES = ['front', 'back', 'panel'];

/** There is nothing to ask unless the deck's own template has more faces. */
function FaceControl(props: ControlProps<string>): VNode | null {
  const { faces = [] } = useStudio().view;
  const names = new Set([...faces.filter((name) => !USUAL_FACES.includes(name)), props.value ?? []].flat());
  if (names.size === 0) return null;
  const options = Array.from(names, (name) => ({ value: name, label: name }));
  return <Menu {...props} options={options} />;
}

export default { controls: { front: FaceControl, back: FaceControl } } satisfies KindParts;
