/** A card, move or option that the rules do not allow. The message states the rule, and `rule` is its stable name. */
export class RulesError extends Error {
  override readonly name = 'RulesError';
  readonly rule: string;

  constructor(rule: string, message: string) {
    super(message);
    this.rule = rule;
  }
}

export function insist(condition: unknown, rule: string, message: string): asserts condition {
  if (!condition) throw new RulesError(rule, message);
}

/** Whatever a caller passed, made fit for a message. */
export function quote(value: unknown): string {
  if (typeof value === 'string') return `"${value.length > 60 ? `${value.slice(0, 60)}…` : value}"`;
  if (Array.isArray(value)) return 'a list';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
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
  insist(kinds.includes(deck?.kind), 'deck-kind', `This game needs a ${kinds[0]} deck, not ${quote(deck?.kind)}.`);
}
