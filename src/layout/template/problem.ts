export type KeyPath = readonly (string | number)[];

/** Where a problem lies: in the template, in the deck's content, or in a file of art. */
export type ProblemPlace =
  { readonly template: KeyPath } | { readonly content: KeyPath } | { readonly file: string; readonly line: number };

/** Stops one item from being drawn. The painter collects it and goes on, so that one run reports all. */
export class LayoutProblem extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly hint: string,
    /** Left out, it is the item being drawn. */
    readonly place?: ProblemPlace,
  ) {
    super(message);
  }

  at(fallback: ProblemPlace): LayoutProblem {
    return this.place ? this : new LayoutProblem(this.code, this.message, this.hint, fallback);
  }
}

export function unknownName(what: string, name: string, known: Iterable<string>): LayoutProblem {
  const names = [...new Set(known)].map((each) => `\`${each}\``).join(', ');
  return new LayoutProblem(`unknown-${what}`, `There is no ${what} \`${name}\` here.`, `Use one of ${names}.`);
}

/** A record's own entry, so that `constructor` names nothing. */
export function own<T>(record: Readonly<Record<string, T>>, name: string): T | undefined {
  return Object.hasOwn(record, name) ? record[name] : undefined;
}
