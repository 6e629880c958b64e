import { diagnosticOf, refusal, type VersedeckError } from '../core/error.js';
import { type Diagnostic, error, type Location, lineKey, type Problem } from '../core/problem.js';

const MOST_PROBLEMS = 50;

/** The problems of one template. A line in a loop reports each of its problems once. */
export class Problems {
  private readonly found = new Map<string, Diagnostic>();
  private readonly lines: readonly string[];

  constructor(
    private readonly file: string,
    readonly template: string,
    /** Takes the place of `template` at the start of a code: `rulebook-syntax`. */
    private readonly use: 'rulebook' | 'page',
    /** Gives a problem another address, when the template is not at fault. */
    private readonly readdress: (diagnostic: Diagnostic) => Diagnostic = (diagnostic) => diagnostic,
  ) {
    this.lines = template.split('\n');
  }

  add(line: number, { code, message, hint, values }: Problem, column = 1): void {
    if (this.found.size < MOST_PROBLEMS) this.keep(error(this.at(line, column), code, message, hint, values));
  }

  /** To throw when nothing more of the template can be read. `withinLimits` reports it. */
  stop(line: number, problem: Problem): VersedeckError {
    return refusal(problem, this.at(line));
  }

  limit(line: number, message: string, hint: string): VersedeckError {
    return this.stop(line, { code: 'template-limit', message, hint });
  }

  withinLimits<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (cause) {
      this.keep(diagnosticOf(cause, this.at(1)));
      return undefined;
    }
  }

  get diagnostics(): Diagnostic[] {
    return [...this.found.values()].sort((a, b) => a.line - b.line || a.column - b.column);
  }

  private at(line: number, column = 1): Location {
    return { file: this.file, line, column, source: this.lines[line - 1] };
  }

  private keep(found: Diagnostic): void {
    const diagnostic = this.readdress(found);
    const key = `${lineKey(diagnostic)} ${diagnostic.values?.letter ?? diagnostic.message}`;
    const code = diagnostic.code.replace(/^template-/, `${this.use}-`);
    if (!this.found.has(key)) this.found.set(key, { ...diagnostic, code });
  }
}
