// The second tap of a double tap lands on whatever the first has put under the finger. This drops it, for a whole page.

/** In ms. A double tap is quicker, and nobody reads a new screen and aims in less. */
const TOO_SOON = 350;
/** In px: how far a finger strays between the two. */
const SAME_PLACE = 32;
/** In px, from a tap, along each axis: where to look for the controls around it. */
const AROUND = [-32, -24, -16, -8, 0, 8, 16, 24, 32];
const CONTROLS = 'button, a, input, select, textarea, summary, [role=button]';
/** A double click in these selects a word. */
const TEXT_FIELDS = 'textarea, input:is([type=text], [type=search], :not([type]))';
const PRESSING_KEYS = ['Enter', ' '];

interface Point {
  readonly x: number;
  readonly y: number;
}

/** By its centre, since a button shrinks while it is pressed. */
interface Appearance extends Point {
  readonly words: string;
}

interface Tap extends Point {
  readonly time: number;
  readonly control: Element;
  readonly repeats: boolean;
  /** How the controls around it looked before the tap had its effect. */
  readonly before: ReadonlyMap<Element, Appearance>;
}

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

function centreOf(control: Element): Point {
  const { x, y, width, height } = control.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

function appearance(control: Element): Appearance {
  const names = [control.getAttribute('aria-label'), control.textContent, control.closest('label')?.textContent];
  return { ...centreOf(control), words: [control.matches(':disabled'), ...names].join() };
}

function wasThere(control: Element, { before }: Tap): boolean {
  const [then, now] = [before.get(control), appearance(control)];
  return then?.words === now.words && distance(then, now) < 1;
}

function controlOf(target: EventTarget | null): Element | null {
  if (!(target instanceof Element)) return null;
  return target.closest(CONTROLS) ?? target.closest('label')?.control ?? null;
}

/** Only those that a finger could reach, and not those behind a dialog or a keypad that the tap may take away. */
function controlsAround({ x, y }: Point): Map<Element, Appearance> {
  const found = AROUND.flatMap((dx) =>
    AROUND.flatMap((dy) => controlOf(document.elementFromPoint(x + dx, y + dy)) ?? []),
  );
  return new Map([...new Set(found)].map((control) => [control, appearance(control)]));
}

/** A screen reader's click has no place of its own. */
function placeOf({ detail, clientX, clientY }: MouseEvent, control: Element | null): Point {
  return detail === 0 && control ? centreOf(control) : { x: clientX, y: clientY };
}

function repeats(control: Element | null): boolean {
  return control?.hasAttribute('data-repeats') ?? false;
}

function isEcho(event: MouseEvent, last: Tap, byKey: boolean): boolean {
  if (event.timeStamp - last.time >= TOO_SOON) return false;
  const control = controlOf(event.target);
  if (control === last.control && last.repeats && repeats(control)) return false;
  // No key has moved the focus since the last press, so the page has put it where it is.
  if (byKey) return true;
  if (distance(placeOf(event, control), last) > SAME_PLACE) return false;
  return !control || control === last.control || !wasThere(control, last);
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function ignoreDoubleTaps(): void {
  let last: Tap | undefined;
  let byKey = false;
  // A page's times count from the tap on the link that led to it.
  const isUnmeant = (event: MouseEvent): boolean => (last ? isEcho(event, last, byKey) : event.timeStamp < TOO_SOON);

  const onKey = (event: KeyboardEvent): void => {
    byKey = PRESSING_KEYS.includes(event.key);
    if (!byKey) last = undefined;
    if (event.repeat && event.key === 'Enter') drop(event);
  };
  // A list opens, and a field brings up the phone's keyboard, before any click.
  const onPress = (event: MouseEvent): void => {
    byKey = false;
    if (isUnmeant(event)) drop(event);
  };
  const onClick = (event: MouseEvent): void => {
    const control = event.target instanceof Element ? event.target.closest(CONTROLS) : null;
    // A script's click, on a hidden file field or download link, is part of the tap that ran the script.
    if (!event.isTrusted && control?.getClientRects().length === 0) return;
    if (isUnmeant(event)) {
      drop(event);
      // A finger that drums on has still not read what came under it.
      if (last && controlOf(event.target) !== last.control) last = { ...last, time: event.timeStamp };
    } else if (control && !control.matches(TEXT_FIELDS)) {
      const place = placeOf(event, control);
      last = { ...place, time: event.timeStamp, control, repeats: repeats(control), before: controlsAround(place) };
    }
  };
  document.addEventListener('keydown', onKey, { capture: true });
  document.addEventListener('mousedown', onPress, { capture: true });
  document.addEventListener('click', onClick, { capture: true });
}
