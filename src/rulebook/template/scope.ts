import { closest } from '../../rules/suggest.js';
import { Fault, quoted } from '../problems.js';

/** The data in reach at one place in a template. */
export interface Scope {
  readonly value: unknown;
  readonly outer?: Scope;
  /** Names given with `as |name|`. */
  readonly names?: Readonly<Record<string, unknown>>;
  /** `@index`, `@number`, `@first` and `@last`. */
  readonly loop?: Readonly<Record<string, unknown>>;
}

/** Only a value's own data can be reached: never a prototype, and so never a function. */
function has(value: unknown, name: string): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && Object.hasOwn(value, name);
}

function namesIn(value: unknown): string[] {
  if (Array.isArray(value)) return ['length'];
  return typeof value === 'object' && value !== null ? Object.keys(value) : [];
}

export function unknownName(kind: string, name: string, known: readonly string[]): Fault {
  const near = closest(name.slice(0, 60), known);
  const others = known.length > 0 ? `Use one of: ${[...new Set(known)].slice(0, 40).join(', ')}.` : 'Leave it out.';
  const hint = near ? `Did you mean \`${near}\`?` : others;
  return new Fault('rulebook-unknown-name', `There is no ${kind} called ${quoted(name)} here.`, hint);
}

export function field(value: unknown, name: string): unknown {
  if (!has(value, name)) throw unknownName('value', name, namesIn(value));
  return value[name];
}

function outwards(scope: Scope): Scope[] {
  return scope.outer ? [scope, ...outwards(scope.outer)] : [scope];
}

/** Where a plain name is declared: it is looked for from the innermost block outwards. */
export function holderOf(name: string, scope: Scope): unknown {
  return outwards(scope)
    .flatMap(({ names, value }) => [names, value])
    .find((holder) => has(holder, name));
}

/** Follows a path such as `card.text`, `../name` or `@index`. An unknown name is a fault, never an empty text. */
export function lookUp(path: hbs.AST.PathExpression, scope: Scope, helpers: readonly string[]): unknown {
  const scopes = outwards(scope).slice(path.depth);
  const [start, [first]] = [scopes[0], path.parts];
  if (!start) throw new Fault('rulebook-unknown-name', `${quoted(path.original)} leaves the data.`, 'Remove a "../".');
  if (first === undefined) return start.value;
  if (path.data) {
    return path.parts.reduce(field, { root: scopes.at(-1)?.value, ...scopes.find(({ loop }) => loop)?.loop });
  }
  const holder = /^(this\b|\.\/)/.test(path.original) ? start.value : holderOf(first, start);
  if (holder !== undefined) return path.parts.reduce(field, holder);
  const known = scopes.flatMap(({ names, value }) => [...namesIn(names), ...namesIn(value)]);
  throw unknownName('value', first, [...known, ...helpers]);
}
