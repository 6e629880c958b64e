// versedeck as a stranger gets it. These tests install from the npm registry, and so are not part of `npm test`.
import { spawnSync } from 'node:child_process';
import { appendFileSync, cpSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, it } from 'vitest';
import { bundledPath } from '../../src/core/paths.js';
import { environment } from '../support/cli.js';
import { readDuplexCards } from '../support/pdf.js';
import { filesIn, scratch, snapshot } from '../support/scratch.js';
import { compileAndRun } from '../support/typescript.js';

const DECKS = ['bible-cards', 'logos-66', 'cut-your-heart'];
const PRODUCTION = { NODE_ENV: 'production' };
const LONG = 900_000;

/** Without what `npm run` and vitest pass down, which would lend the command this checkout's tools. */
function attempt(cwd: string, [command, ...args]: string[], extra = {}) {
  const inherited = /^(npm_(?!config_)|npm_config_local_prefix|INIT_CWD|NODE_ENV|NODE_PATH|VITEST|GIT_(DIR|INDEX))/;
  const env = Object.fromEntries(Object.entries(environment(cwd)).filter(([name]) => !inherited.test(name)));
  const PATH = env.PATH!.split(delimiter).filter((folder) => !folder.endsWith(join('node_modules', '.bin')));
  return spawnSync(command!, args, { cwd, env: { ...env, PATH: PATH.join(delimiter), ...extra }, encoding: 'utf8' });
}

function run(cwd: string, call: string[], extra = {}) {
  const { status, stdout, stderr } = attempt(cwd, call, extra);
  expect(status, `${call.join(' ')}\n${stdout}\n${stderr}`).toBe(0);
  return stdout;
}

const tool = (name: string) => bundledPath('node_modules', '.bin', name);

// A repository of the files as they are now, committed or not. npm cannot read a git URL with a space in it.
const repository = scratch({}, 'versedeck-');

function freshClone() {
  const folder = scratch();
  run(folder, ['git', 'clone', '--quiet', repository, '.']);
  return folder;
}

let clone: string;
let tarball: string;
let packed: string[];

beforeAll(() => {
  for (const name of readdirSync(bundledPath()).filter((each) => !['.git', 'node_modules', 'dist'].includes(each))) {
    cpSync(bundledPath(name), join(repository, name), { recursive: true });
  }
  const git = ['git', '-c', 'user.name=test', '-c', 'user.email=test@example.org', '-c', 'commit.gpgsign=false'];
  for (const step of ['init', 'add .', 'commit --quiet -m test']) run(repository, [...git, ...step.split(' ')]);
  clone = freshClone();
  run(clone, ['npm', 'start'], PRODUCTION);
  const [{ filename, files }] = JSON.parse(run(clone, ['npm', 'pack', '--json']));
  [tarball, packed] = [join(clone, filename), files.map(({ path }) => path)];
}, LONG);

describe('a fresh clone, under NODE_ENV=production', () => {
  it('has the decks and the package after `npm start`, and no change to commit', async () => {
    const parts = ['cards', 'rulebook', 'box'].flatMap((part) => [`${part}-letter.pdf`, `${part}-a4.pdf`]);
    const wanted = DECKS.flatMap((deck) => [...parts, 'manifest.json'].map((name) => `print/${deck}/${name}`));
    expect(filesIn(join(clone, 'dist'))).toEqual(expect.arrayContaining([...wanted, 'package/index.js']));
    expect(await readDuplexCards(join(clone, 'dist', 'print', 'bible-cards', 'cards-a4.pdf'))).toHaveLength(66);
    expect(run(clone, ['git', 'status', '--porcelain'])).toBe('');
  });

  it('installs for `npm test`, and runs `npx versedeck` even when a deck is broken', { timeout: LONG }, () => {
    const other = freshClone();
    expect(run(other, ['npm', 'test', '--', 'test/export/faces.test.ts'], PRODUCTION)).toContain('passed');
    appendFileSync(join(other, 'content', 'verse-cards', 'cards.yaml'), '- ref: John 3:99\n');
    const { status, stdout } = attempt(other, ['npx', '--offline', 'versedeck', 'check', '--json']);
    expect(status).toBe(1);
    expect(JSON.parse(stdout)[0].file).toBe(join('content', 'verse-cards', 'cards.yaml'));
  });
});

describe('the tarball', () => {
  it('holds the manual, which hints and templates refer to', () => {
    expect(packed).toEqual(expect.arrayContaining(['docs/editing.md', 'docs/templates.md']));
  });

  it('is under 12 MB, and holds no sources, tests or built decks', () => {
    expect(statSync(tarball).size).toBeLessThan(12_000_000);
    expect(packed.filter((path) => /^(src|test|scripts|dist\/(?!lib))/.test(path))).toEqual([]);
  });

  it.each(['npm@10.9.11', 'npm@12.2.3'])(
    'installs as the README says with %s, and needs no script',
    { timeout: LONG },
    (npm) => {
      const app = scratch({ 'package.json': '{ "private": true }' });
      run(app, ['npx', '--yes', npm, 'install', '--ignore-scripts', '--no-audit', '--no-fund', tarball]);
      for (const call of ['build --only cards --paper a4', 'export --format png']) {
        run(app, ['npx', '--offline', 'versedeck', ...call.split(' '), '--deck', 'verse-cards']);
      }
      const cards = join('dist', 'print', 'verse-cards', 'cards-a4.pdf');
      expect(readFileSync(join(app, cards)).equals(readFileSync(join(clone, cards)))).toBe(true);
    },
  );

  it('satisfies publint and attw, as the exported package does', () => {
    const exported = join(clone, 'dist', 'package');
    const [{ filename }] = JSON.parse(run(exported, ['npm', 'pack', '--json']));
    for (const file of [tarball, join(exported, filename)]) {
      run(clone, [tool('publint'), 'run', '--strict', file]);
      run(clone, [tool('attw'), file]);
    }
  });
});

describe.each([
  ['the tarball', () => tarball],
  ['a git URL', () => `git+${pathToFileURL(repository)}`],
])('installed in an empty folder from %s', (_, source) => {
  const app = scratch({ 'package.json': '{ "private": true }' });
  // npm 12 refuses a git URL without it.
  const allowed = { npm_config_allow_git: 'root' };
  beforeAll(() => void run(app, ['npm', 'install', '--no-audit', '--no-fund', source()], allowed), LONG);

  it('builds the same decks as a clone, runs its other outputs, and leaves itself unchanged', () => {
    const installed = join(app, 'node_modules', 'versedeck');
    const before = snapshot(installed);
    const npx = (call: string) => run(app, ['npx', '--offline', 'versedeck', ...call.split(' ')]);
    npx('build');
    expect(snapshot(join(app, 'dist', 'print'))).toEqual(snapshot(join(clone, 'dist', 'print')));
    for (const call of ['export', 'export --format png --deck verse-cards', 'site']) npx(call);
    expect(readdirSync(join(app, 'dist')).sort()).toEqual(['package', 'png', 'print', 'site']);
    expect(snapshot(installed)).toEqual(before);
    expect(existsSync(join(app, 'node_modules', 'typescript'))).toBe(false);
  });

  it('gives a strict TypeScript project each entry point', () => {
    const program = `import { check, verse } from 'versedeck';
      import { bibleCardsDeck } from 'versedeck/data';
      import { promiseBooks } from 'versedeck/rules';
      import schema from 'versedeck/schemas/deck.schema.json' with { type: 'json' };
      // @ts-expect-error
      () => promiseBooks(bibleCardsDeck).bookWinner(['promise-19', 'love-1']);
      const winner: number = promiseBooks(bibleCardsDeck).bookWinner(['love-1', 'promise-18']);
      const { ok } = await check(undefined, { deck: 'logos-66' });
      console.log([winner, ok, verse('John 11:35').text, typeof schema.$schema].join());`;
    expect(compileAndRun(app, program)).toMatch(/^1,true,Jesus wept\.,string$/m);
  });

  it('gives a CommonJS project each entry point', () => {
    const program = `import { verse } from 'versedeck';
      import { bibleCardsDeck } from 'versedeck/data';
      import { promiseBooks } from 'versedeck/rules';
      import { es } from 'versedeck/rules/es';
      console.log([promiseBooks(bibleCardsDeck, { language: es }).bookWinner(['love-1', 'promise-18']), verse('John 11:35').text].join());`;
    expect(compileAndRun(app, program, 'commonjs')).toMatch(/^1,Jesus wept\.$/m);
  });
});
