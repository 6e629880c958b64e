import fc from 'fast-check';
import Handlebars from 'handlebars';
import { expect, test } from 'vitest';
import { Problems } from '../../src/handlebars/problems.js';
import { compileTemplate } from '../../src/handlebars/template.js';
import { runs } from '../support/sweeps.js';

// No two levels share a name, so looking outwards means the same to both readers.
const DATA = {
  year: 2026,
  none: null,
  list: [
    { name: 'a', inner: [1, 2] },
    { name: 'b', inner: [] },
  ],
  one: { key: 'k' },
};

const NAMES = 'year none list one one.key list.[0] list.[1].name name inner this x y pair @index @first @root.year';
const value = fc.constantFrom(...NAMES.split(' '), '(lookup list 1)', '(lookup one "key")');
const { run } = fc.letrec<{ run: string; piece: string }>((tie) => ({
  run: fc.array(tie('piece'), { maxLength: 3 }).map((pieces) => pieces.join('')),
  piece: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom('word', '\n', '  ', '\n  {{> p}}\n', '{{> q one pair=1}}', '{{~year~}}', '{{! note }}', '\\{{a}} '),
    value.map((name) => `{{${name.replace(/[()]/g, '')}}}`),
    fc
      .tuple(
        fc.constantFrom('each', 'with', 'if', 'unless'),
        value,
        fc.constantFrom('', ' as |x y|'),
        tie('run'),
        tie('run'),
      )
      // In `compat` mode Handlebars finds every name to be 0 within a 0.
      .filter(([block, name]) => !(block === 'with' && ['@index', 'y'].includes(name)))
      .map(([block, name, alias, body, other]) => `{{#${block} ${name}${alias}}}${body}{{else}}${other}{{/${block}}}`),
    tie('run').map((body) => `{{#> around}}${body}{{/around}}`),
  ),
}));
const PARTIALS = Object.entries({ p: 'p\n{{@root.year}}\n', q: '{{key}}{{pair}}', around: '<{{> @partial-block}}>' })
  .map(([name, body]) => `{{#*inline "${name}"}}${body}{{/inline}}`)
  .join('');

test('a template without a mistake prints what Handlebars alone prints, and any other has its line', () => {
  let sound = 0;
  const property = fc.property(run, (body) => {
    const problems = new Problems('file', PARTIALS + body, 'page');
    const text = compileTemplate(problems, {})!(DATA, { write: (text) => text, print: String });
    for (const { code, source } of problems.diagnostics) {
      expect(code).toMatch(/^page-(unknown-name|wrong-value)$/);
      expect(source).toContain('{{');
    }
    if (problems.diagnostics.length > 0) return;
    sound++;
    expect(text).toBe(Handlebars.compile(PARTIALS + body, { compat: true })(DATA));
  });
  fc.assert(property, { seed: 1, numRuns: runs(200) });
  expect(sound).toBeGreaterThan(0.3 * runs(200));
});
