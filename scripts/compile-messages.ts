// Compiles the `rules` section of the bundled messages to plain code, since the rules have no dependencies.
// test/rules/messages.test.ts holds src/rules/english.ts to this, and `npm run messages` rewrites it.
import { type MessageFormatElement, TYPE } from '@formatjs/icu-messageformat-parser';
import { bundledMessages } from '../src/core/messages.js';
import { KINDS } from '../src/kinds/index.js';

/** An expression for the text of some elements. `count` is the value that `#` stands for. */
function compile(elements: readonly MessageFormatElement[], count?: string): string {
  const [first] = elements;
  if (elements.length <= 1 && (first?.type ?? TYPE.literal) === TYPE.literal) {
    return JSON.stringify(first && 'value' in first ? first.value : '');
  }
  const parts = elements.map((element) =>
    element.type === TYPE.literal ? element.value.replace(/[`$\\]/g, '\\$&') : `\${${compileValue(element, count)}}`,
  );
  return `\`${parts.join('')}\``;
}

function compileValue(element: MessageFormatElement, count?: string): string {
  if (element.type === TYPE.pound) return `${count}?.toLocaleString('en')`;
  const value = `v.${element.value}`;
  if (element.type === TYPE.argument) return value;
  const isPlural = element.type === TYPE.plural && element.pluralType === 'cardinal' && !element.offset;
  if (!isPlural && element.type !== TYPE.select) throw new Error(`The rules cannot format {${element.value}} so.`);
  // An exact number comes before `one`, the only other plural form that English has.
  const cases = Object.keys(element.options).filter((key) => key !== 'other');
  const tests = cases.sort().map((key) => {
    const match = isPlural ? key.replace('=', '').replace('one', '1') : JSON.stringify(key);
    return `${value} === ${match} ? ${compile(element.options[key]?.value ?? [], value)} : `;
  });
  return tests.join('') + compile(element.options.other?.value ?? [], value);
}

export function compileMessages(): string {
  const messages = new Map(KINDS.flatMap(({ name }) => [...bundledMessages(name)]));
  const entries = [...messages]
    .filter(([key]) => key.startsWith('rules.'))
    .map(([key, message]) => {
      const code = compile(message.icu.getAst());
      return `  '${key}': ${code.startsWith('`') ? '(v: Values) => ' : ''}${code},\n`;
    });
  return `// Written by \`npm run messages\` from the \`rules\` sections of the bundled locales/en.yaml files. Edit those.
type Values = Readonly<Record<string, string | number>>;

export const MESSAGES = {
${entries.sort().join('')}} as const;

export type RuleMessage = keyof typeof MESSAGES;
export type SayRule = (key: RuleMessage, values?: Values) => string;

export const english: SayRule = (key, values = {}) => {
  const message = MESSAGES[key];
  return typeof message === 'string' ? message : message(values);
};
`;
}
