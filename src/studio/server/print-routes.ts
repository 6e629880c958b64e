import { pipeline } from 'node:stream/promises';
import { refusal, VersedeckError } from '../../core/error.js';
import { type Diagnostic, hasErrors } from '../../core/problem.js';
import { isObject } from '../../core/records.js';
import { markPrinted } from '../../pipeline/printed.js';
import { forgetPrinter } from '../../pipeline/saved-printers.js';
import type { Session } from '../deck/session.js';
import { problemOf } from '../deck/showing.js';
import { sketch } from '../deck/sketcher.js';
import { type OpenJob, openJob } from '../printing/jobs.js';
import { answersFor, calibrated, equipmentOf } from '../printing/printers.js';
import { ITEMS, type JobReply, PAGES_AT_ONCE, type PagesReply, type PrintJob } from '../printing/protocol.js';
import { zipped } from '../printing/zip.js';
import type { ProblemView, Reply } from '../protocol.js';
import { badRequest, notFound } from './http.js';
import { type RouteCall, type Routes, textIn } from './route.js';

/** A printer belongs to a person and not to a deck, so it can be saved beside a deck that is read-only. */
export const PRINT_ROUTES: Routes = {
  'GET equipment': ({ library }) => equipmentOf(library.printer),
  'ASK calibration': ({ library, body }) => {
    const [name, answers] = [textIn(body, 'name'), objectIn(body, 'answers')];
    return calibrated({ name, answers, isUsual: body.isUsual === true }, library.printer);
  },
  'ASK forget-printer': ({ library, body }) => {
    forgetPrinter(textIn(body, 'name'));
    return equipmentOf(library.printer);
  },
  'ASK job': describeJob,
  'ASK pages': drawPages,
  'ASK download': sendDownload,
  'POST printed': mark,
};

function objectIn(body: RouteCall['body'], name: string): Record<string, unknown> {
  const value = body[name];
  if (isObject(value)) return value;
  throw badRequest(`The request has no ${name}.`);
}

/** `planBuild` checks the other choices. */
async function jobOf({ library, session, body }: RouteCall): Promise<OpenJob> {
  const job = objectIn(body, 'job') as unknown as PrintJob;
  if (!ITEMS.includes(job.item)) throw badRequest('The request names nothing to print.');
  try {
    return await openJob(session, job, answersFor(job.printer, library.printer));
  } catch (cause) {
    if (!(cause instanceof VersedeckError) || cause.fault !== 'call') throw cause;
    // Its own hint tells which options to type.
    const hint = 'Change a choice on this page, or the size of the cards under Settings.';
    throw refusal({ code: 'unprintable', message: cause.message, hint });
  }
}

/** Only what has been shown, with its warnings, is downloaded or marked as printed. */
async function shownJob(call: RouteCall): Promise<OpenJob> {
  const job = await jobOf(call);
  if (job.key === call.body.key) return job;
  const message = 'The deck or the printer’s answers changed a moment ago.';
  throw refusal({ code: 'job-changed', message, hint: 'Look over the pages again, then try once more.' });
}

/** With an error, only the errors. */
function problemsOf(diagnostics: readonly Diagnostic[], { folder, proof }: Session): ProblemView[] {
  const shown = hasErrors(diagnostics) ? diagnostics.filter(({ severity }) => severity === 'error') : diagnostics;
  return shown.map((each) => ({ ...problemOf(each, folder, proof?.loaded), card: proof?.cardAt(each.entry)?.id }));
}

async function describeJob(call: RouteCall): Promise<JobReply> {
  const { key, plan, output, preview } = await jobOf(call);
  const problems = problemsOf(output.diagnostics, call.session);
  if (!output.files) return { ok: false, problems };
  const { warnings, pages, downloads, ...figures } = preview;
  const said = warnings.map((message) => ({ severity: 'warning', code: 'printing', message, hint: '' }) as const);
  return {
    ...figures,
    ok: true,
    key,
    problems: [...said, ...problems],
    pages: pages.map(({ name }) => name),
    downloads: downloads.map(({ name, side }) => ({ name, side })),
    changes: output.changes,
    flip: plan?.printer.flip,
  };
}

async function drawPages(call: RouteCall): Promise<PagesReply> {
  const { key, preview } = await jobOf(call);
  const from = Math.max(0, Math.floor(Number(call.body.from)) || 0);
  const frames = preview.pages.slice(from, from + PAGES_AT_ONCE).map((page) => page.frame());
  const named = frames.map((frame, place) => [String(from + place), frame] as const);
  const pages = frames.map(({ width, height }, place) => ({ index: from + place, width, height }));
  return { ok: true, problems: [], key, pages, book: sketch(named, call.session.pictureUses) };
}

async function sendDownload(call: RouteCall): Promise<undefined> {
  const { output, preview } = await shownJob(call);
  const download = preview.downloads.find(({ name }) => name === call.body.name);
  if (!download || !output.files) throw notFound();
  const { response } = call;
  if (download.file === undefined) {
    await pipeline(zipped(output.files(false)), response.writeHead(200, { 'Content-Type': 'application/zip' }));
    return;
  }
  for await (const { file, content } of output.files(false)) {
    if (file.name !== download.file || typeof content !== 'function') continue;
    await content(response.writeHead(200, { 'Content-Type': 'application/pdf' }));
  }
}

/** In the size and the ink of the job's cards. */
async function mark(call: RouteCall): Promise<Reply> {
  const { plan, output } = await shownJob(call);
  const { session } = call;
  const { ok, diagnostics } = await markPrinted(session.folder, { ...output.style, stock: plan?.stock?.id });
  return { ok, problems: ok ? [] : problemsOf(diagnostics, session) };
}
