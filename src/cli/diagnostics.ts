import { type Diagnostic, hasErrors } from '../core/problem.js';
import { counted } from '../rules/wording.js';
import { harmless, paint, shortPath, tell } from './terminal.js';

/** How much of a long line is shown. */
const EXCERPT_WIDTH = 100;

/** Shows them on stderr. Any error makes the exit status 1. */
export function reportDiagnostics(diagnostics: readonly Diagnostic[]): void {
  if (diagnostics.length === 0) return;
  tell(`${diagnostics.map(formatDiagnostic).join('\n\n')}\n\n${tally(diagnostics)}`);
  if (hasErrors(diagnostics)) process.exitCode = 1;
}

function formatDiagnostic({ file, line, column, source, severity, message, hint }: Diagnostic): string {
  const place = paint('bold', `${harmless(shortPath(file))}:${line}:${column}:`);
  return `${place} ${formatProblem(severity, message, hint, source?.trim() ? excerpt(source, line, column) : [])}`;
}

/** For a problem that has no place in a file. */
export function reportProblem(severity: Diagnostic['severity'], message: string, hint: string): void {
  tell(formatProblem(severity, message, hint));
}

export function reportWarnings(warnings: readonly string[] = []): void {
  for (const warning of warnings) reportProblem('warning', warning, '');
}

function formatProblem(severity: Diagnostic['severity'], message: string, hint: string, quoted: string[] = []): string {
  const indented = (text: string): string => harmless(text).replaceAll('\n', '\n    ');
  const head = `${paint(severity === 'error' ? 'red' : 'yellow', `${severity}:`)} ${indented(message)}`;
  return [head, ...quoted, ...(hint ? [`  ${paint('cyan', 'hint:')} ${indented(hint)}`] : [])].join('\n');
}

function excerpt(source: string, line: number, column: number): string[] {
  const text = source.trimEnd().replaceAll('\t', ' ');
  const start = text.length > EXCERPT_WIDTH ? Math.max(0, column - 1 - EXCERPT_WIDTH / 2) : 0;
  const end = start + EXCERPT_WIDTH;
  const lead = start > 0 ? '…' : '';
  const shown = lead + harmless(text.slice(start, end)) + (end < text.length ? '…' : '');
  // An accent that is stored apart from its letter takes no room of its own.
  const before = [...(lead + text.slice(start, column - 1)).replace(/\p{M}/gu, '')].length;
  const margin = (label: string): string => paint('dim', `  ${label.padStart(String(line).length)} |`);
  return [`${margin(String(line))} ${shown}`, `${margin('')} ${' '.repeat(before)}${paint('bold', '^')}`];
}

function tally(diagnostics: readonly Diagnostic[]): string {
  const errors = diagnostics.filter(({ severity }) => severity === 'error').length;
  const warnings = diagnostics.length - errors;
  const parts = [errors && counted(errors, 'error'), warnings && counted(warnings, 'warning')];
  return `${parts.filter(Boolean).join(' and ')}.`;
}
