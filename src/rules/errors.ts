import type { RuleMessage } from './languages/en.js';
import { shortened } from './wording.js';

/** A card, move or option that the rules do not allow. The message states the rule, and `rule` is its stable name. */
export class RulesError extends Error {
  override readonly name = 'RulesError';
  readonly rule: string;

  constructor(rule: string, message: string) {
    super(message);
    this.rule = rule;
  }
}

/** A move that breaks a rule. `play` catches it, and throws the `RulesError` that says so in the game's language. */
export class Foul {
  constructor(
    readonly rule: string,
    readonly key: RuleMessage,
    readonly values?: Readonly<Record<string, string>>,
  ) {}
}

/** For a rule that a player's move can break, which a message states. */
export function enforce(condition: unknown, rule: string, key: RuleMessage): asserts condition {
  if (!condition) throw new Foul(rule, key);
}

/** For what only a program can get wrong. */
export function insist(condition: unknown, rule: string, message: string): asserts condition {
  if (!condition) throw new RulesError(rule, message);
}

/** Whatever a caller passed, made fit for a message. */
export function quote(value: unknown): string {
  if (typeof value === 'string') return `"${shortened(value, 60)}"`;
  if (Array.isArray(value)) return 'a list';
  if (value === undefined || value === null || typeof value === 'number' || typeof value === 'boolean')
    return `${value}`;
  return typeof value === 'object' ? 'an object' : `a ${typeof value}`;
}

export function unknownCard(id: unknown): RulesError {
  return new RulesError('unknown-card', `The deck has no card ${quote(id)}.`);
}

export function tooManyCopies(id: string, copies: number): RulesError {
  return new RulesError('too-many-copies', `The deck holds only ${copies} of the card ${quote(id)}.`);
}

export function insistOnList(value: unknown, what: string): void {
  if (!Array.isArray(value)) throw new RulesError('not-a-list', `${what} must be a list, not ${quote(value)}.`);
}

export function insistOnKind(deck: { readonly kind: string }, ...kinds: string[]): void {
  const kind = deck?.kind;
  insist(kinds.includes(kind), 'deck-kind', `This game needs a ${kinds.join(' or ')} deck, not ${quote(kind)}.`);
}

export function insistOnCount(value: unknown, min: number, max: number, rule: string): asserts value is number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) return;
  const allowed = min === max ? min : `a whole number from ${min}${max < Infinity ? ` to ${max}` : ''}`;
  throw new RulesError(rule, `"${rule}" must be ${allowed}, not ${quote(value)}.`);
}

export function insistOnChoice(value: unknown, choices: readonly unknown[], rule: string): void {
  if (choices.includes(value)) return;
  throw new RulesError(rule, `"${rule}" must be one of ${choices.join(', ')}, not ${quote(value)}.`);
}

/** A misspelt option would otherwise be passed over, and so would a bare value given in the place of the options. */
export function insistOnOptions(options: unknown, known: readonly string[]): void {
  if (options === undefined || options === null) return;
  if (typeof options !== 'object' || Array.isArray(options)) {
    throw new RulesError('option', `Options go in an object, as { ${known.join(', ')} }, not ${quote(options)}.`);
  }
  for (const name of Object.keys(options)) insistOnChoice(name, known, 'option');
}

/** Reads options of which there is one, a yes or no. Text such as "false" is refused, since it would count as yes. */
export function flag<Name extends string>(
  options: { readonly [Key in Name]?: boolean } | undefined,
  name: Name,
  byDefault: boolean,
): boolean {
  insistOnOptions(options, [name]);
  const value = options?.[name];
  if (value === undefined) return byDefault;
  insistOnChoice(value, [true, false], name);
  return value;
}
