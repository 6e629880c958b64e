// The folder of one pile of cards for a cutting machine: its sheets, its cut files, and the steps to follow.
import type { Card } from '../../layout/faces.js';
import type { Frame } from '../../layout/frame.js';
import { copiesOf, inBatchesOf } from '../../print/batches.js';
import { anchorsIn, CRICUT_DPI, cricutGrid, cricutPicture, pictureOn } from '../../print/cutters/cricut.js';
import { cutSheets, outlineSvg } from '../../print/cutters/outlines.js';
import { silhouetteGrid } from '../../print/cutters/silhouette.js';
import { cricutSteps, silhouetteSteps } from '../../print/cutters/steps.js';
import { PAPERS, type PaperId, unfitting } from '../../print/paper.js';
import type { SheetOptions, SheetPlan } from '../../print/sheets.js';
import { at } from '../../rules/lists.js';
import { capitalised } from '../../rules/wording.js';
import { type BuiltFile, type FileToWrite, type SheetPart, sheetPdfs, sheetsOf } from './files.js';
import type { PreparedDeck } from './prepare.js';
import { inSets, progressOf, undrawn } from './shared.js';

interface CutterJob {
  readonly deck: PreparedDeck;
  readonly paper: PaperId;
  readonly kind: SheetPart;
  /** One set. */
  readonly cards: readonly Card[];
  readonly folder: string;
}

const UNSCALED =
  "The printer's scale is not used for a Cricut's cards: Design Space prints the fronts, and the backs must match them.";

export async function* cutterFiles(
  deck: PreparedDeck,
  paper: PaperId,
  kind: SheetPart,
  cards: readonly Card[],
): AsyncIterable<FileToWrite> {
  if (cards.length === 0) return;
  const { cutter } = deck.plan;
  const job = { deck, paper, kind, cards, folder: `${kind}-${paper}-${cutter}` };
  yield* cutter === 'cricut' ? cricutFiles(job) : silhouetteFiles(job);
}

async function* silhouetteFiles(job: CutterJob): AsyncIterable<FileToWrite> {
  const { outlineDxf } = await import('../../print/cutters/dxf.js');
  const { deck, kind, cards, folder } = job;
  const { bleed, marks = 3 } = deck.plan;
  const paper = PAPERS[job.paper];
  const grid = silhouetteGrid(paper, at(cards, 0).front, bleed, marks);
  const plan = sheetsOn(job, { grid });
  yield* sheetPdfs(deck, job.paper, kind, plan, (side) => `${folder}/${side}.pdf`);
  const sheets = cutSheets(plan);
  for (const { name, cuts } of sheets) {
    yield besideSheets(job, `cut-${name}.dxf`, outlineDxf(cuts, paper));
    yield besideSheets(job, `cut-${name}.svg`, outlineSvg(cuts, paper));
  }
  yield besideSheets(job, 'steps.txt', silhouetteSteps({ paper, sheets }, marks, grid.arm));
}

async function* cricutFiles(job: CutterJob): AsyncIterable<FileToWrite> {
  const { deck, paper, kind, cards, folder } = job;
  const { bleed, printer } = deck.plan;
  const plan = sheetsOn(job, { grid: cricutGrid(paper, at(cards, 0).front, bleed), scale: undefined });
  const backs = plan.files.filter(({ part }) => part === 'backs');
  yield* cricutFronts(job, plan);
  yield* sheetPdfs(deck, paper, kind, { ...plan, files: backs }, (side) => `${folder}/${side}.pdf`);
  const [picture, sheets] = [pictureOn(paper), cutSheets(plan)];
  const anchors = anchorsIn({ ...picture, x: 0, y: 0 });
  for (const { name, cuts } of sheets) {
    const inPicture = cuts.map((cut) => ({ ...cut, x: cut.x - picture.x, y: cut.y - picture.y }));
    yield besideSheets(job, `cut-${name}.svg`, outlineSvg(inPicture, picture, anchors));
  }
  const flip = backs.length > 0 ? (printer.flip ?? 'long') : undefined;
  const steps = cricutSteps({ paper: PAPERS[paper], sheets }, picture, flip, deck.plan.isForStudio);
  yield { ...besideSheets(job, 'steps.txt', steps), warnings: printer.scale ? [UNSCALED] : [] };
}

async function* cricutFronts(job: CutterJob, plan: SheetPlan): AsyncIterable<FileToWrite> {
  const { toPngs } = await import('../../print/png.js');
  const { deck, paper, kind, cards, folder } = job;
  const { imposition, sheetCount, cardCount } = plan;
  const fronts = imposition.slots.map(({ front }) => front);
  function* pictures(): Iterable<[string, Frame]> {
    for (const [index, some] of inBatchesOf(fronts.length, copiesOf(inSets(cards, deck.plan.sets))).entries()) {
      const number = `${index + 1}`.padStart(`${sheetCount}`.length, '0');
      yield [`${folder}/front-${number}.png`, cricutPicture(some, fronts, pictureOn(paper))];
    }
  }
  const fileOf = (name: string): BuiltFile => ({ name, kind, paper, sheets: sheetCount, cards: cardCount });
  if (deck.plan.isPreview) return yield* Array.from(pictures(), ([name, frame]) => undrawn(fileOf(name), frame));
  const progress = progressOf(deck, folder, sheetCount);
  let done = 0;
  for await (const [name, content] of toPngs(pictures(), { dpi: CRICUT_DPI, isClear: true })) {
    yield { file: fileOf(name), content };
    progress(++done);
  }
}

function sheetsOn({ deck, paper, kind, cards }: CutterJob, options: Partial<SheetOptions>): SheetPlan {
  if (options.grid?.cells.length) return sheetsOf(deck, paper, kind, cards, options);
  const [{ size }, { cutter = '' }] = [deck.style, deck.plan];
  throw unfitting(
    `Cards of the size ${size} do not fit between the marks of a ${capitalised(cutter)} on ${PAPERS[paper].name}.`,
  );
}

function besideSheets({ folder, paper }: CutterJob, name: string, content: string): FileToWrite {
  return { file: { name: `${folder}/${name}`, kind: 'outlines', paper }, content };
}
