// The back of a box: its blurb, contents, QR code and notice, under a fan of its cards.

import { WHITE } from '../../layout/colour.js';
import type { FrameItem, Rect } from '../../layout/frame.js';
import { breakLines, roomFor, type Span } from '../../layout/paragraph.js';
import { fitInto, linePath, mirroredIn, multiply, rectPath, rotation } from '../../layout/shapes.js';
import { stroked } from '../drawing.js';
import { qrCode } from '../qr.js';
import type { BoxDesign, Palette } from './design.js';
import { type Lettering, tooLong } from './lettering.js';

const SMALLEST_FAN = 36;
const QR_SIZE = 52;
const BLURB = { size: 9.5, leading: 1.18, mostLines: 7 };

export class BackPanel {
  constructor(
    private readonly design: BoxDesign,
    private readonly palette: Palette,
    private readonly lettering: Lettering,
  ) {}

  /** A plate as tall as its words need, and a fan of cards in the room above it. */
  draw(whole: Rect): FrameItem[] {
    const { design, palette } = this;
    const { look } = design;
    const [x, width] = [19, whole.width - 38];
    const blurb = [{ text: design.blurb ?? '', font: look.body, fill: palette.ink, writing: look.writing }];
    const lines = design.blurb ? Math.min(breakLines(blurb, BLURB.size, width).length, BLURB.mostLines) : 0;
    const blurbHeight = lines && lines * BLURB.size * roomFor(blurb, BLURB.leading).leading + 13;
    const footHeight = design.site ? QR_SIZE + 4 : 21;
    const notice = this.notice(width, whole.height - 20 - blurbHeight - footHeight);
    const footTop = whole.height - 10 - footHeight - notice.height;
    const height = blurbHeight + footHeight + notice.height;
    const plate = { x: 10, y: footTop - blurbHeight, width: whole.width - 20, height };
    const above = { x: 9, y: 10, width: whole.width - 18, height: plate.y - 18 };
    const items = above.height >= SMALLEST_FAN ? this.fan(above) : [];
    const stroke = { colour: palette.accent, width: 1 };
    items.push({ kind: 'shape', path: rectPath(plate, 5), fill: palette.plate, stroke });
    items.push(...this.lettering.text('blurb', blurb, { x, y: plate.y + 6, width, height: blurbHeight - 13 }, BLURB));
    if (lines) items.push(stroked(linePath(x, footTop, x + width, footTop), 0.5, { colour: palette.accent }));
    const smallPrint = { x, y: footTop + footHeight, width, height: notice.height - 5 };
    items.push(...this.lettering.text('notice', notice.spans, smallPrint, this.smallPrint));
    return [...items, ...this.foot({ x, y: footTop + 2, width, height: footHeight - 4 })];
  }

  /** The notice with the height that it takes. One too long for the room is left to its card, and the box says so. */
  private notice(width: number, room: number): { spans: Span[]; height: number } {
    const { size, leading } = this.smallPrint;
    const set = (text: string): { spans: Span[]; height: number } => {
      const spans = [{ text, font: this.design.look.body, fill: this.palette.ink, writing: this.design.look.writing }];
      return {
        spans,
        height: text ? breakLines(spans, size, width).length * size * roomFor(spans, leading).leading + 8 : 0,
      };
    };
    const whole = set(this.design.notice ?? '');
    return whole.height <= room ? whole : set(this.design.say('notice.elsewhere'));
  }

  private get smallPrint(): { size: number; leading: number } {
    return { size: this.lettering.minSize, leading: 1.12 };
  }

  private foot(box: Rect): readonly FrameItem[] {
    const { site, cards, references, say } = this.design;
    const placed = (part: Rect): Rect => (this.design.look.writing.direction === 'rtl' ? mirroredIn(box, part) : part);
    const { x } = placed({ ...box, x: box.x + box.width - QR_SIZE + 4, width: QR_SIZE });
    const code = site ? qrCode(site, x, box.y, QR_SIZE) : [];
    if (!code) this.lettering.problems.set('site', tooLong('site'));
    const contents = say('box.contents', { cards, references });
    const words = this.lettering.capitals(site ? contents : contents.replaceAll('\n', ' · '), this.palette.ink);
    if (!code?.length) return this.lettering.text('box.contents', [words], box, { size: 7.5 });
    const beside = placed({ ...box, width: box.width - QR_SIZE });
    return [
      ...this.lettering.text('box.contents', [words], beside, { size: 7.5, leading: 1.5, align: 'left' }),
      ...code,
    ];
  }

  /** Cards held as a hand, the back first. */
  private fan(box: Rect): FrameItem[] {
    const faces = [this.design.back, ...(this.design.fronts ?? []).slice(0, 3)];
    const card = { x: 0, y: 0, width: this.design.back.width, height: this.design.back.height };
    const height = Math.min(box.height * 0.9, box.width * 0.64, (box.width * 0.56 * card.height) / card.width);
    const top = box.y + (box.height - 1.08 * height) / 2;
    const middle = fitInto(card, { ...box, y: top, height });
    const outline = rectPath(card, 10);
    return faces.map((face, index) => {
      const turn = rotation((index - (faces.length - 1) / 2) * 10, box.x + box.width / 2, top + 1.65 * height);
      const blank: FrameItem = { kind: 'shape', path: outline, fill: WHITE };
      const items: FrameItem[] = [
        { kind: 'group', clip: outline, items: [blank, ...face.items] },
        stroked(outline, 1.2, { colour: this.palette.ink }),
      ];
      return { kind: 'group', transform: multiply(turn, middle), items };
    });
  }
}
