// These use the compiled package, as an app would.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { bundledPath } from '../../src/core/paths.js';
import { exportDecks } from '../../src/pipeline/export.js';
import * as rules from '../../src/rules/index.js';
import { scratch } from '../support/scratch.js';
import { compile } from '../support/typescript.js';

const page = readFileSync(bundledPath('docs', 'rules-api.md'), 'utf8');
const node = (cwd, ...args) => execFileSync(process.execPath, args, { cwd, encoding: 'utf8' });

/** The spectator's overloads must not widen the type of a player's view. */
const SEATED_VIEWS = `import type { Logos66, Logos66State, Logos66View } from 'versedeck/rules';
  export const ofUntypedPlayer = (game: Logos66, state: Logos66State, player: any): Logos66View => game.view(state, player);
  export const inferred = (view: ReturnType<Logos66['view']>): Logos66View => view;`;

const CALLBACKS = `import type { LearningPrompt, Logos66, Logos66State, Logos66View } from 'versedeck/rules';
  export function replay(game: Logos66, start: Logos66State, views: Logos66View[], prompts: LearningPrompt[]) {
    const moves = views.map(game.bot);
    const state: Logos66State = moves.reduce(game.play, start);
    // @ts-expect-error
    game.play(state, moves[0]!, 1);
    return [...moves, ...prompts].map(game.describe);
  }`;

test('the examples of the manual compile strictly, and give what they say', () => {
  const claim = /^( *)(.+); \/\/ => (.+)$/gm;
  const examples = [...page.matchAll(/^```ts\r?\n(.*?)^```/gms)].map(([, code], index) => [
    `example${index}.mts`,
    `declare const claim: (...pair: unknown[]) => void;\n${code!.replace(claim, '$1claim($2, $3);')}`,
  ]);
  const runner = `const pairs = []; globalThis.claim = (...pair) => pairs.push(pair);
    for (let index = 0; index < ${examples.length}; index++) await import('./example' + index + '.mjs');
    console.log(JSON.stringify(pairs));`;
  const folder = scratch({
    ...Object.fromEntries(examples),
    'views.mts': SEATED_VIEWS,
    'callbacks.mts': CALLBACKS,
    'run.mjs': runner,
  });
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(bundledPath(), join(folder, 'node_modules', 'versedeck'), 'junction');

  expect(compile(folder, [...examples.map(([name]) => name!), 'views.mts', 'callbacks.mts'])).toBe('');
  const pairs = JSON.parse(node(folder, 'run.mjs'));
  expect(pairs).toHaveLength(page.match(claim)!.length);
  for (const [actual, said] of pairs) expect(actual).toEqual(said);
});

test('the manual lists every rule that a RulesError is raised under', () => {
  const folder = bundledPath('src', 'rules');
  const source = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => readFileSync(join(folder, file), 'utf8'))
    .join();
  const names = [...source.matchAll(/(?:RulesError\(|(?:insist|enforce)\([^;]*?,)\s*'([a-z-]+)',\s*[`'"A-Za-z]/g)].map(
    ([, name]) => name,
  );
  const table = page.slice(page.indexOf('| `rule` |'), page.indexOf('### Speed and size'));
  expect(new Set(names).size).toBeGreaterThan(25);
  expect(names.filter((name) => !table.includes(`\`${name}\``))).toEqual([]);
});

test('the package exports these values and no others', () => {
  const factories = ['cutYourHeart', 'logos66', 'promiseBooks', 'promiseHands', 'spokenWord'];
  expect(Object.keys(rules).sort()).toEqual(['BOOK_IDS', 'RulesError', ...factories]);
});

test('the example program plays a whole game with nothing but the exported package', async () => {
  const folder = scratch();
  const out = join(folder, 'node_modules', 'versedeck-decks');
  await exportDecks(bundledPath('content'), { deck: 'logos-66', out: join(folder, 'package') });
  cpSync(join(folder, 'package'), out, { recursive: true });
  cpSync(bundledPath('examples', 'play-logos-66.mjs'), join(folder, 'play.mjs'));

  const story = node(folder, 'play.mjs', '3');
  const [, winner] = story.match(/(\w+) wins\.\n$/)!;
  const laidDown = [...story.matchAll(new RegExp(`^${winner} lays down “(.+?)”: `, 'gm'))].map(([, title]) => title);
  const objectives = parse(readFileSync(bundledPath('content', 'logos-66', 'objectives.yaml'), 'utf8'));
  expect(laidDown).toEqual(objectives.A.map(({ title }) => title));
});
