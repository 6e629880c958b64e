// Where a PDF's filled shapes show, read with pdf.js.

import { type Box, withPages } from './pdf.js';
import { OPS, Util } from './pdfjs.js';

type Edges = [left: number, bottom: number, right: number, top: number];

function boundsUnder([a, b, c, d, e, f]: number[], [x1, y1, x2, y2]: number[]): Edges {
  const xs = [a! * x1! + c! * y1! + e!, a! * x2! + c! * y2! + e!];
  const ys = [b! * x1! + d! * y1! + f!, b! * x2! + d! * y2! + f!];
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

/** Each page's fills, as far as they are not clipped away, and how many lines it strokes. Only for quarter turns. */
export function readFills(file: string) {
  return withPages(file, async (page) => {
    const { fnArray, argsArray } = await page.getOperatorList();
    const states = [{ matrix: [1, 0, 0, 1, 0, 0], clip: page.view as Edges | null, colour: '#000000' }];
    const fills: (Box & { colour: string })[] = [];
    const strokes: Box[] = [];
    const asBox = ([left, bottom, right, top]: Edges) => {
      return { x: left, y: page.view[3] - top, width: right - left, height: top - bottom };
    };
    fnArray.forEach((operator, index) => {
      if (operator === OPS.restore || operator === OPS.paintFormXObjectEnd) states.shift();
      if (operator === OPS.save || operator === OPS.paintFormXObjectBegin) states.unshift({ ...states[0]! });
      const [state, args] = [states[0]!, argsArray[index]];
      const showing = (edges: number[]) => state.clip && Util.intersect(state.clip, boundsUnder(state.matrix, edges));
      if (operator === OPS.transform) state.matrix = Util.transform(state.matrix, args);
      if (operator === OPS.setFillRGBColor) state.colour = args[0];
      if (operator === OPS.paintFormXObjectBegin) {
        if (args[0]) state.matrix = Util.transform(state.matrix, args[0]);
        state.clip = showing(args[1]) as Edges;
      }
      if (operator !== OPS.constructPath || !args[2]) return;
      const edges = showing(args[2]) as Edges | null;
      if (fnArray[index - 1] === OPS.clip) state.clip = edges;
      else if (edges && args[0] === OPS.stroke) strokes.push(asBox(edges));
      else if (edges) fills.push({ ...asBox(edges), colour: state.colour });
    });
    return { fills, strokes };
  });
}
