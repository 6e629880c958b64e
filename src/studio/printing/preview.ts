// A job as the page is shown it before anything is printed: its counts, its warnings and its pages.
import type { Frame } from '../../layout/frame.js';
import { range, unique } from '../../rules/lists.js';
import { capitalised } from '../../rules/wording.js';
import type { Output, OutputFile } from './output.js';
import type { Download, JobReply, PrintJob } from './protocol.js';

export interface Preview extends Pick<JobReply, 'cards' | 'sheets' | 'steps'> {
  readonly warnings: readonly string[];
  readonly pages: readonly { readonly name: string; frame(): Frame }[];
  /** Each with the name of the one file that it is. Without that, it is a zip of them all. */
  readonly downloads: readonly (Download & { readonly file?: string })[];
}

const STEPS = /\/(steps|order-sheet)\.txt$/;

export async function previewOf(output: Output, job: PrintJob, deck: string): Promise<Preview> {
  const files: OutputFile[] = [];
  for await (const each of output.files?.(true) ?? []) files.push(each);
  const built = files.map(({ file }) => file);
  const steps = files.find(({ file }) => STEPS.test(file.name))?.content;
  return {
    // An order's proof comes first, and holds only one set.
    cards: job.item === 'test' ? undefined : built.findLast(({ cards }) => cards)?.cards,
    sheets: built.find(({ sheets }) => sheets)?.sheets,
    steps: typeof steps === 'string' ? steps : undefined,
    warnings: unique([...(output.warnings ?? []), ...files.flatMap(({ warnings = [] }) => warnings)]),
    pages: files.flatMap((each) => pagesOf(each, files.length > 1)),
    downloads: downloadsOf(built, job, job.item === 'calibration' ? '' : `${deck}-`),
  };
}

function sideOf(name: string): Download['side'] {
  return /-(fronts|backs)\.pdf$/.exec(name)?.[1] as Download['side'];
}

/** A PDF, or the two of a sheet that is turned by hand, need no unpacking. */
function downloadsOf(files: readonly OutputFile['file'][], { item }: PrintJob, prefix: string): Preview['downloads'] {
  const names = files.map(({ name }) => name);
  if (item === 'site') return [{ name: `${prefix}site.zip` }];
  if (names.every((name) => name.endsWith('.pdf') && !name.includes('/'))) {
    return names.map((file) => ({ name: prefix + file, side: sideOf(file), file }));
  }
  const [folder] = (names.at(-1) as string).replace(/-(full|last)\.svg$/, '').split('/');
  return [{ name: `${prefix}${folder}.zip` }];
}

function pagesOf({ file, pages }: OutputFile, isOneOfSeveral: boolean): Preview['pages'] {
  if (!pages) return [];
  const frameAt = onDemand(pages.frames);
  const inFolder = file.name
    .split('/')
    .slice(1)
    .join(' ')
    .replace(/\.\w+$/, '');
  const title = isOneOfSeveral ? (sideOf(file.name) ?? (inFolder.replaceAll('-', ' ') || file.kind)) : undefined;
  const placeOf = (index: number): string | undefined => {
    if (pages.isDuplex) return `sheet ${Math.floor(index / 2) + 1}, ${index % 2 === 0 ? 'front' : 'back'}`;
    return title && pages.count === 1 ? undefined : `page ${index + 1}`;
  };
  return range(pages.count).map((index) => ({
    name: capitalised([title, placeOf(index)].filter(Boolean).join(', ')),
    frame: () => frameAt(index),
  }));
}

/** Of thousands of pages, only those up to the one that is asked for are made. */
function onDemand(frames: Iterable<Frame>): (index: number) => Frame {
  const [made, rest]: [Frame[], Iterator<Frame>] = [[], frames[Symbol.iterator]()];
  return (index) => {
    while (made.length <= index) made.push(rest.next().value);
    return made[index] as Frame;
  };
}
