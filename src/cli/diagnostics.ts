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
  const head = `${place} ${formatProblem(severity, message)}`;
  return [head, ...(source?.trim() ? excerpt(source, line, column) : []), ...formatHint(hint)].join('\n');
}

/** For a problem that has no place in a file. */
export function reportProblem(severity: Diagnostic['severity'], message: string, hint: string): void {
  tell([formatProblem(severity, message), ...formatHint(hint)].join('\n'));
}

export function reportWarnings(warnings: readonly string[] = []): void {
  for (const warning of warnings) reportProblem('warning', warning, '');
}

function formatProblem(severity: Diagnostic['severity'], message: string): string {
  return `${paint(severity === 'error' ? 'red' : 'yellow', `${severity}:`)} ${indented(message)}`;
}

function formatHint(hint: string): string[] {
  return hint ? [`  ${paint('cyan', 'hint:')} ${indented(hint)}`] : [];
}

function indented(text: string): string {
  return harmless(text).replaceAll('\n', '\n    ');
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
