// Compiles the `rules` sections of the bundled messages to plain data, since the rules have no dependencies.
// test/rules/messages.test.ts holds src/rules/languages to this, and `npm run messages` rewrites it.
import { bundledMessages } from '../src/core/messages.js';
import { rulesLanguageOf } from '../src/core/rules-language.js';
import { KINDS } from '../src/kinds/index.js';

export function compileMessages(tag: string): string {
  const { messages } = rulesLanguageOf(tag, new Map(KINDS.flatMap(({ name }) => [...bundledMessages(name, tag)])));
  const entries = Object.entries(messages).map(([key, phrase]) => `    '${key}': ${JSON.stringify(phrase)},\n`);
  const keys = Object.keys(messages).map((key) => `\n  | '${key}'`);
  return `// Written by \`npm run messages\` from the \`rules\` sections of the bundled locales/${tag}.yaml files. Edit those.
import type { RulesLanguage } from '../phrases.js';

export const ${tag}: RulesLanguage = {
  tag: '${tag}',
  messages: {
${entries.join('')}  },
};
${tag === 'en' ? `\nexport type RuleMessage =${keys.join('')};\n` : ''}`;
}
