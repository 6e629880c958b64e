// `when` and `unless`: a field that is set, or one that is compared, as in `soil = rock, thorn` and `cost > 2`.
import { memoize } from '../../core/memoize.js';
import { quote, suggest } from '../../core/wording.js';
import { type Context, cannotDraw } from './context.js';
import { declarationOf, isSet, textField } from './fields.js';
import type { Item } from './types.js';

const COMPARISON = /^\s*([^\s=!<>]+)\s*(==?|!=|<=?|>=?)\s*(.*)$/su;
const NUMBER = /^-?\d*\.?\d+$/;
const ORDERS: Readonly<Record<string, (value: number, bound: number) => boolean>> = {
  '<': (value, bound) => value < bound,
  '<=': (value, bound) => value <= bound,
  '>': (value, bound) => value > bound,
  '>=': (value, bound) => value >= bound,
};

export function isShown({ when, unless }: Item, context: Context): boolean {
  return (!when || holds(when, context)) && !(unless && holds(unless, context));
}

const comparisonIn = memoize((condition: string) => COMPARISON.exec(condition));

function holds(condition: string, context: Context): boolean {
  const comparison = comparisonIn(condition);
  if (!comparison) return isSet(condition, context);
  const [, name = '', sign = '', written = ''] = comparison;
  const [value, wanted] = [textField(name, context), written.trim()];
  const order = ORDERS[sign];
  if (order) {
    requireNumber(wanted);
    if (value !== '') requireNumber(value);
    return value !== '' && order(Number(value), Number(wanted));
  }
  const { type, choices } = declarationOf(name, context) ?? {};
  // A choice may have a comma of its own.
  const any =
    wanted === value || choices?.map(String).includes(wanted) ? [wanted] : wanted.split(',').map((each) => each.trim());
  const stranger = choices && any.find((each) => !choices.map(String).includes(each));
  if (choices && stranger !== undefined) {
    throw cannotDraw(
      'bad-condition',
      `\`${name}\` is never ${quote(stranger)}.`,
      suggest(stranger, choices.map(String)),
    );
  }
  if (type === 'number') any.forEach(requireNumber);
  const isEqual = (each: string): boolean => (type === 'number' ? String(Number(each)) : each) === value;
  return any.some(isEqual) === (sign !== '!=');
}

function requireNumber(text: string): void {
  if (NUMBER.test(text)) return;
  throw cannotDraw('bad-condition', `${quote(text)} is not a number.`, 'Write it as `cost > 2` or `soil = rock`.');
}
