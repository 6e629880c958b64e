import { type Diagnostic, error } from '../core/problem.js';
import { shortened } from '../rules/wording.js';
import { LIMITS } from './limits.js';

/** Thrown where the cause is known, and caught where the line is. */
export class Fault extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly hint: string,
  ) {
    super(message);
  }
}

/** A fault after which nothing more of the template is read. */
export class LimitPassed extends Fault {
  constructor(
    what: string,
    hint: string,
    readonly line: number,
  ) {
    super('rulebook-limit', what, hint);
  }
}

/** The problems of one template. A line in a loop reports each of its problems once. */
export class Problems {
  private readonly found = new Map<string, Diagnostic>();

  constructor(
    private readonly file: string,
    private readonly template: string,
  ) {}

  add(line: number, { code, message, hint }: Pick<Fault, 'code' | 'message' | 'hint'>, column: number = 1): void {
    if (this.found.size >= LIMITS.problems && code !== 'rulebook-limit') return;
    const key = `${line} ${message}`;
    if (this.found.has(key)) return;
    const source = this.template.split('\n', line)[line - 1];
    this.found.set(key, error({ file: this.file, line, column, source }, code, message, hint));
  }

  get diagnostics(): Diagnostic[] {
    return [...this.found.values()].sort((a, b) => a.line - b.line || a.column - b.column);
  }
}

/** A user's text, short enough for a message. */
export function quoted(text: string): string {
  return `"${shortened(text, 40)}"`;
}
