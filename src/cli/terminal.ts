// All that the commands say goes through here: results to stdout, everything else to stderr.
import { isAbsolute, relative, sep } from 'node:path';

const STYLES = { bold: 1, dim: 2, red: 31, yellow: 33, cyan: 36 } as const;
export type Style = keyof typeof STYLES;
type Stream = NodeJS.WriteStream;

let statusIsShowing = false;

/** A reader that has gone away, such as `head`, is no failure, and must not stop a build half way. */
export function tolerateClosedPipes(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (cause: NodeJS.ErrnoException) => {
      if (cause.code === 'EPIPE') return;
      process.exitCode = 1;
      if (stream === process.stdout) tell(`error: Cannot write the result: ${cause.message}`);
    });
  }
}

export function print(result: string): void {
  clearStatus();
  process.stdout.write(result.endsWith('\n') ? result : `${result}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2));
}

export function tell(message: string): void {
  clearStatus();
  process.stderr.write(`${message}\n`);
}

/** A line that the next one replaces on a terminal. In a log, each stays. */
export function showStatus(line: string): void {
  if (isTerminal(process.stderr)) {
    process.stderr.write(`\r${line.slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
    statusIsShowing = true;
  } else {
    tell(line);
  }
}

export function clearStatus(): void {
  if (statusIsShowing) process.stderr.write('\r\x1b[K');
  statusIsShowing = false;
}

export function isTerminal(stream: Stream): boolean {
  return Boolean(stream.isTTY) && process.env.TERM !== 'dumb';
}

export function paint(style: Style, text: string, stream: Stream = process.stderr): string {
  const { NO_COLOR, FORCE_COLOR } = process.env;
  const coloured = !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== '0' : isTerminal(stream));
  return coloured ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text;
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
