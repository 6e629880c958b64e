// The card that carries a translation's notice. It is drawn from the deck's look, so that no template can leave it out.
import type { Say } from '../core/messages.js';
import type { Problem } from '../core/problem.js';
import { BLACK, readableOn, WHITE } from '../layout/colour.js';
import type { Card, CardFormat, Look } from '../layout/faces.js';
import type { Frame, FrameItem, Rect } from '../layout/frame.js';
import { type FitOptions, fitText } from '../layout/paragraph.js';
import { missingLetter } from '../layout/scripts.js';
import { ellipsePath, fitInto, inset, linePath, rectPath } from '../layout/shapes.js';
import { INCH, MM } from '../layout/sizes.js';
import { missingCharacters } from '../layout/words.js';
import { stroked } from './drawing.js';

export interface NoticeDesign {
  readonly look: Look;
  readonly title: string;
  readonly notice: string;
  readonly say: Say;
}

const ID = 'notice';
const TYPE = { size: 10, minSize: 6, leading: 1.2 };
/** Holds the longest notice that a deck may have. */
const CRAMPED = { size: 8, minSize: 5, leading: 1.05 };
/** In points: the room round the words, the heading's share of the card, and the title's on the back. */
const ROOMY = { padding: 10, head: 44, heading: 24, foot: 8, title: 36, discAt: 0.44 };
const CLOSE = { padding: 7, head: 30, heading: 13, foot: 0, title: 24, discAt: 0.39 };

/** The letters that no font has, by the field of deck.yaml or the key of the message. */
export function noticeProblems({ look, title, notice, say }: NoticeDesign): Map<string, Problem> {
  const { writing, body, display } = look;
  const texts = [
    ['title', title, display],
    ['notice', notice, body],
    ['notice.heading', say('notice.heading'), display],
  ] as const;
  const problems = new Map<string, Problem>();
  for (const [field, text, font] of texts) {
    const [letter] = missingCharacters([{ text, font, fill: BLACK, writing }]);
    if (letter) problems.set(field, missingLetter(letter, writing.language, ', which is on the notice card'));
  }
  return problems;
}

/** Its back is like no other, so that it is not shuffled in. Undefined if the notice is too long for it. */
export function noticeCard(design: NoticeDesign, { size, bleed }: CardFormat): Card | undefined {
  const { look, notice, say } = design;
  const { writing } = look;
  const border = inset({ x: 0, y: 0, ...size }, 4 * MM);
  const ink = readableOn(look.dark, WHITE);
  const face = (items: readonly FrameItem[]): Frame => ({
    width: size.width,
    height: size.height,
    bleed,
    items: [stroked(rectPath(border, 7), 1.2, { colour: ink }), ...items],
  });
  const label = say('notice.heading');
  const heading = (text: string, box: Rect): readonly FrameItem[] =>
    fitText([{ text, font: look.display, fill: ink, writing }], box, { size: 15, minSize: 6, leading: 1 })?.runs ?? [];
  const words = (box: Rect, type: FitOptions): readonly FrameItem[] | undefined =>
    fitText([{ text: notice, font: look.body, fill: BLACK, writing }], box, type)?.runs;

  const spacing = size.height < 3 * INCH ? CLOSE : ROOMY;
  const room = inset(border, spacing.padding);
  const [middle, rule] = [size.width / 2, room.y + (spacing.head + spacing.heading) / 2];
  const headed = words({ ...room, y: room.y + spacing.head, height: room.height - spacing.head - spacing.foot }, TYPE);
  const head = [
    ...heading(label, { ...room, y: room.y + 4, height: spacing.heading }),
    stroked(linePath(middle - 16, rule, middle + 16, rule), 0.7, { colour: ink }),
  ];
  const front = headed ? [...head, ...headed] : words(inset(border, 3), CRAMPED);
  if (!front) return undefined;

  const side = 0.45 * Math.min(border.width, border.height);
  const disc = { x: middle - side / 2, y: size.height * spacing.discAt - side / 2, width: side, height: side };
  const back: FrameItem[] = [
    { kind: 'shape', path: ellipsePath(disc), fill: look.dark },
    { kind: 'symbol', symbol: look.emblem, transform: fitInto(look.emblem.bounds, inset(disc, side / 12)) },
    ...heading(design.title, { ...room, y: disc.y + side + 6, height: spacing.title }),
  ];
  return { id: ID, label, copies: 1, front: face(front), back: face(back), backId: ID };
}
