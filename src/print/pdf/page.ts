import { deflateSync } from 'node:zlib';
import type { Frame } from '../../layout/frame.js';
import { matrixText } from '../numbers.js';
import { addWrittenObject, type Kit, type Reference } from './kit.js';
import { Operators } from './operators.js';
import { type Painter, type Resources, resourcesText } from './painter.js';

/** Twice as fast as the default, for a file a tenth larger. */
const QUICK_DEFLATE = { level: 1, memLevel: 6, windowBits: 14 };
/** In bytes. A page of shared backs is shorter. */
const WORTH_DEFLATING = 1024;

/** Makes a function that writes a frame as a page, its bleed included. */
export function pageAdder(kit: Kit, painter: Painter): (frame: Frame) => Reference {
  const out = new Operators();
  const parent = kit._root.data.Pages.toString();
  return (frame) => {
    const bleed = frame.bleed ?? 0;
    const resources: Resources = new Set();
    out.write('1 0 0 -1 ');
    out.number(bleed);
    out.number(frame.height + bleed, ' cm\n');
    painter.paint(frame.items, { out, resources });
    const operators = out.take();
    const contents =
      operators.length < WORTH_DEFLATING
        ? addWrittenObject(kit, '', operators)
        : addWrittenObject(kit, '/Filter/FlateDecode', deflateSync(operators, QUICK_DEFLATE));
    const entries = `/Type /Page\n${boxes(frame)}${resourcesText(resources)}/Parent ${parent}/Contents ${contents}`;
    return addWrittenObject(kit, entries);
  };
}

function boxes({ width, height, bleed = 0 }: Frame): string {
  const media = `[0 0 ${matrixText([width + 2 * bleed, height + 2 * bleed])}]`;
  if (bleed === 0) return `/MediaBox${media}`;
  return `/MediaBox${media}/BleedBox${media}/TrimBox[${matrixText([bleed, bleed, width + bleed, height + bleed])}]`;
}
