// What to do in each machine's own program, with the figures of one job.
import type { Rect } from '../../layout/frame.js';
import { INCH, MM, type Size } from '../../layout/sizes.js';
import { counted } from '../../rules/wording.js';
import type { Flip } from '../imposition.js';
import type { Paper } from '../paper.js';
import { type MarkCount, SILHOUETTE } from './machines.js';
import type { CutSheet } from './outlines.js';

interface CutJob {
  readonly paper: Paper;
  readonly sheets: readonly CutSheet[];
}

const UNTRIED = 'These steps have not been tried on a machine. Cut one sheet of plain paper, and measure it, first.';

export function silhouetteSteps({ paper, sheets }: CutJob, marks: MarkCount, arm: number): string {
  const places = sheets.map(({ name, cuts }) => {
    const bounds = boundsOf(cuts);
    const use = name === 'full' ? 'every full sheet' : 'the part-filled last sheet';
    return `cut-${name}.dxf, for ${use}:\n     ${extent(bounds)}\n     X ${length(bounds.x)}, Y ${length(bounds.y)}`;
  });
  return numbered('Cutting these sheets with a Silhouette', [
    ['Print the PDF at 100% from a PDF viewer, not from Silhouette Studio. It has the marks already.'],
    ['In Studio, under Preferences, Import, set DXF files to open "As-is".'],
    ['Open a cut file. The paid editions also open the SVG of the same name.'],
    [`In Page Setup, choose ${paper.name}, portrait: ${extent(paper)}.`],
    [
      `Under Print & Cut, turn on ${marks === 3 ? 'three' : 'four'} registration marks, and type:`,
      `Length     ${length(arm)}`,
      `Thickness  ${length(SILHOUETTE.thickness)}`,
      `Inset      ${length(SILHOUETTE.inset)}, on every side`,
    ],
    ['Select all, and group. Under Transform, check the size, and move the top left corner to X and Y:', ...places],
    ['Lay a sheet on the mat where Studio shows it, front up, with the top of the PDF page at the top.'],
    ['Choose your material, and send.'],
  ]);
}

/** `flip` is undefined when there are no backs. */
export function cricutSteps(
  { paper, sheets }: CutJob,
  picture: Size,
  flip: Flip | undefined,
  isForStudio: boolean = false,
): string {
  const cards = counted(sheets[0]?.cuts.length ?? 0, 'card');
  const backs = [['Print backs.pdf at 100%, on one side. Each margin has the number of its sheet.']];
  const onto = flip ? `on the sheet of the same number, turned over on its ${flip} edge` : 'on a blank sheet';
  const check = [
    'Hold the first sheet to a lamp, with the back facing you. Each grey square should fill its box.',
    'If not, measure in mm how far right (X) and down (Y) the squares are from the boxes.',
    isForStudio
      ? 'Under Calibrate, add those to X and Y, save them under a name for the Cricut, and download again.'
      : 'Add that to any offset that you used, and build again with --offset=X,Y.',
  ];
  return numbered('Cutting these sheets with a Cricut', [
    ...(flip ? backs : []),
    [`In Design Space, set the Print Then Cut page size to ${paper.name}.`],
    [
      'Upload a front-*.png as one flat Print Then Cut image. Erase and crop nothing.',
      `The first should show ${cards}, and four grey squares that keep it in its place.`,
    ],
    [`Set its size to exactly ${extent(picture)}. Never accept Auto-Resize.`],
    ['Choose Make, and do not move or turn the picture on the mat.'],
    [`Print it from Design Space at 100%, with Add Bleed on, ${onto}.`],
    ...(flip ? [check] : []),
    ['Cut it front up, and go on to the next picture. The cut-*.svg files have the same outlines, and are not needed.'],
  ]);
}

function numbered(title: string, steps: readonly (readonly string[])[]): string {
  return `${[title, UNTRIED, steps.map((lines, index) => `${index + 1}. ${lines.join('\n   ')}`).join('\n')].join('\n\n')}\n`;
}

const millimetres = (points: number): number => Number((points / MM).toFixed(2));
const inches = (points: number): number => Number((points / INCH).toFixed(3));

function length(points: number): string {
  return `${millimetres(points)} mm (${inches(points)} in)`;
}

function extent({ width, height }: Size): string {
  return `${length(width)} wide and ${length(height)} high`;
}

function boundsOf(boxes: readonly Rect[]): Rect {
  const [x, y] = [Math.min(...boxes.map((box) => box.x)), Math.min(...boxes.map((box) => box.y))];
  const right = Math.max(...boxes.map((box) => box.x + box.width));
  const bottom = Math.max(...boxes.map((box) => box.y + box.height));
  return { x, y, width: right - x, height: bottom - y };
}
