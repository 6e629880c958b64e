// All that the commands say goes through here: results to stdout, everything else to stderr.
import { fstatSync, writeFileSync } from 'node:fs';
import { isAbsolute, relative, sep } from 'node:path';
import { writeFaultOf } from '../core/error.js';
import type { Progress } from '../pipeline/options.js';

const STYLES = { bold: 1, dim: 2, red: 31, yellow: 33, cyan: 36 } as const;
type Stream = NodeJS.WriteStream;

let statusIsShowing = false;
const broken = new Set<Stream>();

/** Makes the command fail if something that it says is lost, whatever else sets the exit status. */
export function watchStreams(): void {
  for (const stream of [process.stdout, process.stderr]) stream.on('error', (cause) => noteLoss(stream, cause));
  process.on('exit', (status) => {
    if (status === 0 && broken.size > 0) process.exitCode = 1;
  });
}

function noteLoss(stream: Stream, cause: NodeJS.ErrnoException): void {
  // A reader that has gone away, such as `head`, is no failure, and must not stop a build half way.
  if (cause.code === 'EPIPE' || broken.has(stream)) return;
  broken.add(stream);
  if (stream !== process.stdout) return;
  const reason = writeFaultOf(cause)?.[0] ?? cause.message;
  tell(`${paint('red', 'error:')} The result could not be written in full: ${reason}.`);
  tell(`  ${paint('cyan', 'hint:')} Do not use what was written. Free some space, or send it somewhere else.`);
}

export function print(result: string): void {
  clearStatus();
  send(process.stdout, result.endsWith('\n') ? result : `${result}\n`);
}

function send(stream: Stream & { fd: number }, text: string): void {
  if (broken.has(stream)) return;
  try {
    // A full disk takes a part and reports no error, and Node's stream for a file would not offer it the rest.
    if (fstatSync(stream.fd).isFile()) writeFileSync(stream.fd, text);
    else stream.write(text);
  } catch (cause) {
    noteLoss(stream, cause as NodeJS.ErrnoException);
  }
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2));
}

export function tell(message: string): void {
  clearStatus();
  send(process.stderr, `${message}\n`);
}

/** Shows how far a job is: often on a terminal, and in a log only once it has proved long. */
export function progressReporter(): (progress: Progress) => void {
  const live = isTerminal(process.stderr);
  let due = live ? 0 : Date.now() + 1000;
  return ({ task, done, total }) => {
    // A task without a total gives no further sign until it is over, so a terminal must not miss it.
    if (Date.now() < due && !(live && total === undefined)) return;
    due = Date.now() + (live ? 100 : 2000);
    const line = harmless(total ? `${task}: ${done ?? 0} of ${total}` : `${task}…`);
    // On a terminal the next line replaces it. In a log, each stays.
    if (!live) return tell(line);
    process.stderr.write(`\r${line.slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
    statusIsShowing = true;
  };
}

export function clearStatus(): void {
  if (statusIsShowing) process.stderr.write('\r\x1b[K');
  statusIsShowing = false;
}

function isTerminal(stream: Stream): boolean {
  return Boolean(stream.isTTY) && process.env.TERM !== 'dumb';
}

export function paint(style: keyof typeof STYLES, text: string, stream: Stream = process.stderr): string {
  const { NO_COLOR, FORCE_COLOR } = process.env;
  const coloured = !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== '0' : isTerminal(stream));
  return coloured ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text;
}

/** Part of a result, in a style. */
export function highlight(style: keyof typeof STYLES, text: string): string {
  return paint(style, harmless(text), process.stdout);
}

/** Text from a user's file, without the control characters that a terminal would obey. */
export function harmless(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, '\uFFFD');
}

/** From the current folder, if it lies inside. */
export function shortPath(path: string): string {
  const short = relative(process.cwd(), path);
  return short.split(sep)[0] === '..' || isAbsolute(short) ? path : short || '.';
}
