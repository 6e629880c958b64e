// What a row would change in a card's declared fields.
import { curlQuotes } from '../../core/quotes.js';
import { arePrintedAlike } from '../edit/quotations.js';
import type { References } from '../edit/references.js';
import { type FieldTable, namesOfType } from '../fields.js';
import { type Mapping, mapValues } from '../yaml/values.js';

/** Those of a row's values that the card lacks. Both go by the names of `flatFields`, and null takes a value away. */
export function differences(fields: FieldTable, row: Mapping, held: Mapping, references: References): Mapping {
  const [wanted, had] = [{ ...row }, { ...held }];
  const curled = (text: unknown): unknown =>
    typeof text === 'string' ? curlQuotes(text, references.bible?.credit.language ?? 'en') : text;
  for (const name of namesOfType(fields, 'verse')) {
    const text = `${name}.text`;
    if (arePrintedAlike(references, wanted[name], had[name])) wanted[name] = had[name];
    // Another passage keeps nothing of the old.
    else if (wanted[name]) for (const key of Object.keys(had)) if (key.startsWith(`${name}.`)) delete had[key];
    if (wanted[text] === undefined) continue;
    if (curled(wanted[text]) === curled(had[text])) wanted[text] = had[text];
    else if (curled(wanted[text]) === curled(references.read(wanted[name] ?? had[name])?.meant?.text))
      wanted[text] = null;
  }
  return mapValues(wanted, (value, key) => (value === (had[key] ?? null) ? undefined : value));
}
