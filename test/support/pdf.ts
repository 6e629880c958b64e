// Reads PDFs back with pdf.js, which shares no code with the writer.
import { readFileSync } from 'node:fs';
import { getDocument, OPS } from './pdfjs.js';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A stretch of text, from the start of its baseline to the end. In points from the page's top left corner. */
export interface PdfText {
  text: string;
  from: [number, number];
  to: [number, number];
  /** Clockwise, in degrees from 0 to 359. */
  angle: number;
}

export interface PdfPage {
  width: number;
  height: number;
  texts: PdfText[];
}

export async function withPages<T>(file: string, read: (page: any) => Promise<T>) {
  const pdf = await getDocument({ data: new Uint8Array(readFileSync(file)), verbosity: 0 }).promise;
  const pages: T[] = [];
  for (let number = 1; number <= pdf.numPages; number++) pages.push(await read(await pdf.getPage(number)));
  await pdf.destroy();
  return pages;
}

export function readPdf(file: string): Promise<PdfPage[]> {
  return withPages(file, async (page) => {
    const [, , width, height] = page.view;
    const { items } = await page.getTextContent();
    const texts = items
      .filter((item) => item.str.trim())
      .map(({ str, transform: [a, b, , , x, y], width: length }) => {
        const turn = Math.atan2(-b, a);
        const to = [x + length * Math.cos(turn), height - y + length * Math.sin(turn)];
        return { text: str, from: [x, height - y], to, angle: (Math.round((turn * 180) / Math.PI) + 360) % 360 };
      });
    return { width, height, texts };
  });
}

/** Each page's text in the order of drawing, with its colour as `#rrggbb`. */
export function readColouredText(file: string) {
  return withPages(file, async (page) => {
    const { fnArray, argsArray } = await page.getOperatorList();
    const colours = ['#000000'];
    const runs: { text: string; colour: string }[] = [];
    fnArray.forEach((operator, index) => {
      const args = argsArray[index];
      if (operator === OPS.save || operator === OPS.paintFormXObjectBegin) colours.unshift(colours[0]!);
      if (operator === OPS.restore || operator === OPS.paintFormXObjectEnd) colours.shift();
      if (operator === OPS.setFillRGBColor) colours[0] = args[0];
      if (operator !== OPS.showText) return;
      runs.push({ text: args[0].map((glyph) => glyph.unicode ?? '').join(''), colour: colours[0]! });
    });
    return runs;
  });
}

/** The text that lies wholly inside a box. */
export function textsIn(page: PdfPage, { x, y, width, height }: Box) {
  const inside = ([px, py]: number[]) => px! >= x && px! <= x + width && py! >= y && py! <= y + height;
  return page.texts.filter(({ from, to }) => inside(from) && inside(to));
}

export function textIn(page: PdfPage, box: Box = { x: 0, y: 0, ...page }) {
  return textsIn(page, box)
    .map(({ text }) => text)
    .join(' ');
}

/** Text without what typesetting may change: spaces, letter case, ligatures and the shape of an apostrophe. */
export function squeezed(text: string) {
  return text.normalize('NFKC').toLowerCase().replace(/\s/g, '').replaceAll('’', "'");
}

/** Where the nine poker cards of a sheet must be, in reading order: three by three, touching, and centred. */
export function nineUp(page: { width: number; height: number }): Box[] {
  const [width, height] = [2.5 * 72, 3.5 * 72];
  return Array.from({ length: 9 }, (_, slot) => ({
    x: (page.width - 3 * width) / 2 + (slot % 3) * width,
    y: (page.height - 3 * height) / 2 + Math.floor(slot / 3) * height,
    width,
    height,
  }));
}

/** What lies behind a box when the sheet is turned over on its long or short edge. */
export function behind(box: Box, page: { width: number; height: number }, flip = 'long'): Box {
  return flip === 'long'
    ? { ...box, x: page.width - box.x - box.width }
    : { ...box, y: page.height - box.y - box.height };
}

/** The text on each side of every card in a nine-up duplex file, leaving out slots that are empty on both sides. */
export async function readDuplexCards(file: string) {
  const pages = await readPdf(file);
  const sheets = pages
    .filter((_, index) => index % 2 === 0)
    .map((front, index) => [front, pages[2 * index + 1]!] as const);
  return sheets
    .flatMap(([front, back]) =>
      nineUp(front).map((box) => ({ front: textIn(front, box), back: textIn(back, behind(box, back)) })),
    )
    .filter(({ front, back }) => front || back);
}
