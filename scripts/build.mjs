// Makes dist/lib: the compiled source, the bundled command, the browser scripts and `versedeck/data`.
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const lib = join(root, 'dist', 'lib');
const stamp = join(root, 'dist', '.compiled');
/** All that `compile` reads. */
const SOURCES = ['src', 'scripts', 'templates', 'package.json', 'package-lock.json', 'tsconfig.json'];

/** Everything goes to stderr, since `npm pack` runs this and its stdout is read by programs. */
async function node(...args) {
  const [status] = await once(spawn(process.execPath, args, { cwd: root, stdio: ['ignore', 2, 2] }), 'close');
  if (status !== 0) process.exit(status ?? 1);
}

/** What was made from a source that has gone would be packed. The data stay, since `npx` does not write them again. */
function removeCompiled() {
  mkdirSync(lib, { recursive: true });
  for (const name of readdirSync(lib)) if (name !== 'data') rmSync(join(lib, name), { recursive: true });
}

async function compile() {
  console.error('Compiling versedeck…');
  const script = (name) => node(join('scripts', `${name}.mjs`));
  removeCompiled();
  // Checking the types would double the wait, and `npm run typecheck` does that.
  await node(createRequire(import.meta.url).resolve('typescript/bin/tsc'), '--noCheck');
  await Promise.all([script('bundle-types'), script('bundle-browser'), script('bundle-command')]);
  const { compiledRules, ruleModules } = await import('../dist/lib/export/package.js');
  const types = ['index.d.ts', readFileSync(join(lib, 'index.d.ts'), 'utf8')];
  await writeCommonJs([types, ...compiledRules()], ['index.js', ...ruleModules()]);
  await writeSchemas();
  await precompile();
  await precompileSchemas();
}

/** Reads the bundled art, messages and card templates once, here, for src/core/precompiled.ts. */
async function precompile() {
  const { parse } = await import('yaml');
  const { readText } = await import('../dist/lib/core/files.js');
  const { precompiledPath } = await import('../dist/lib/core/precompiled.js');
  const { writtenSchema } = await import('../dist/lib/deck/schema/violations.js');
  const { readYaml } = await import('../dist/lib/deck/yaml/read.js');
  const { readSvg } = await import('../dist/lib/layout/svg/read.js');
  const templates = join(root, 'templates');
  const soundTemplate = (_, file) => {
    const { value, diagnostics } = readYaml(file, writtenSchema('card-template'), templates);
    return diagnostics.length === 0 ? value : undefined;
  };
  const readers = [
    [/\bart\b.*\.svg$/, (source, file) => readSvg(source, file, () => [])],
    [/\blocales\b.*\.yaml$/, (source) => parse(source)],
    [/\b(cards|colour)\.yaml$/, soundTemplate],
  ];
  mkdirSync(join(lib, 'precompiled'));
  for (const file of readdirSync(templates, { recursive: true })) {
    const [, read] = readers.find(([name]) => name.test(file)) ?? [];
    const source = read && readText(file, templates).value;
    const value = source && read(source, file);
    if (value) writeFileSync(precompiledPath(source), JSON.stringify(value));
  }
}

async function precompileSchemas() {
  const { Ajv } = await import('ajv');
  const { default: standaloneCode } = await import('ajv/dist/standalone/index.js');
  const { precompiledPath } = await import('../dist/lib/core/precompiled.js');
  const { filesOf } = await import('../dist/lib/deck/fields.js');
  const { schemaOf } = await import('../dist/lib/deck/json-schemas.js');
  const { AJV_OPTIONS, writtenSchema } = await import('../dist/lib/deck/schema/violations.js');
  const { KINDS } = await import('../dist/lib/kinds/index.js');
  const ajv = new Ajv({ ...AJV_OPTIONS, code: { source: true } });
  const ofKinds = KINDS.flatMap((kind) => filesOf(kind).map((file) => schemaOf(file, kind)));
  for (const schema of new Set([...ofKinds, writtenSchema('card-template')])) {
    writeFileSync(precompiledPath(JSON.stringify(schema), 'cjs'), standaloneCode(ajv, ajv.compile(schema)));
  }
}

async function writeCommonJs(files, entries) {
  const { commonJsFiles } = await import('../dist/lib/export/package.js');
  for (const [name, text] of commonJsFiles(files, entries)) writeFileSync(join(lib, name), text);
}

/** Changes whenever one of the files at or under these paths does. */
function stateOf(paths) {
  const hash = createHash('sha256');
  const add = (path) => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats || path === join(lib, 'data')) return;
    if (stats.isDirectory()) for (const name of readdirSync(path)) add(join(path, name));
    else hash.update(`${path} ${stats.size} ${stats.mtimeMs}\n`);
  };
  for (const path of paths) add(join(root, path));
  return hash.digest('hex');
}

async function compileIfStale() {
  const sources = stateOf(SOURCES);
  const state = () => sources + stateOf(['dist/lib', 'schemas']);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === state()) return;
  await compile();
  writeFileSync(stamp, state());
}

async function writeSchemas() {
  const { FILE_NAMES } = await import('../dist/lib/kinds/index.js');
  const { schemaOf } = await import('../dist/lib/deck/json-schemas.js');
  for (const name of FILE_NAMES) {
    writeFileSync(join(root, 'schemas', `${name}.schema.json`), `${JSON.stringify(schemaOf(name), null, 2)}\n`);
  }
}

async function writeData() {
  const { loadDecks } = await import('../dist/lib/deck/load.js');
  const { hasErrors } = await import('../dist/lib/core/problem.js');
  const { dataModule } = await import('../dist/lib/export/data-module.js');
  const { deckData } = await import('../dist/lib/export/deck-data.js');
  const { decks, diagnostics } = loadDecks(join(root, 'content'));
  if (hasErrors(diagnostics)) {
    await node(join(lib, 'cli', 'main.js'), 'check', 'content');
    process.exit(1);
  }
  const { code, types } = dataModule(decks.map(deckData));
  mkdirSync(join(lib, 'data'), { recursive: true });
  writeFileSync(join(lib, 'data', 'index.js'), code);
  writeFileSync(join(lib, 'data', 'index.d.ts'), types);
  await writeCommonJs([['data/index.d.ts', types]], ['data/index.js']);
}

await compileIfStale();
// In a clone, `npx versedeck` runs this first, and a fault in a deck must not stop the command that mends it.
if (process.env.npm_command !== 'exec') await writeData();
