// Makes dist/lib: the schema validators, the compiled source, and `versedeck/data`.
import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const lib = join(root, 'dist', 'lib');

/** Everything goes to stderr, since `npm pack` runs this and its stdout is read by programs. */
function node(...args) {
  const { status } = spawnSync(process.execPath, args, { cwd: root, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

/** tsc leaves the output of a deleted source file behind, and it would be packed. */
function removeOrphans() {
  for (const file of readdirSync(lib, { recursive: true })) {
    const source = file.replace(/\.(d\.ts|js)$/, '.ts');
    if (source !== file && !existsSync(join(root, 'src', source))) rmSync(join(lib, file));
  }
}

async function writeData() {
  const { loadDecks } = await import('../dist/lib/content/index.js');
  const { hasErrors } = await import('../dist/lib/content/diagnostic.js');
  const { dataModule } = await import('../dist/lib/export/data-module.js');
  const { decks, diagnostics } = loadDecks(join(root, 'content'));
  if (hasErrors(diagnostics)) {
    node(join(lib, 'cli', 'main.js'), 'check', 'content');
    process.exit(1);
  }
  const { code, types } = dataModule(decks.map(({ deck }) => deck));
  mkdirSync(join(lib, 'data'), { recursive: true });
  writeFileSync(join(lib, 'data', 'index.js'), code);
  writeFileSync(join(lib, 'data', 'index.d.ts'), types);
}

console.error('Compiling versedeck…');
node(join('scripts', 'compile-schemas.mjs'));
node(createRequire(import.meta.url).resolve('typescript/bin/tsc'));
removeOrphans();
chmodSync(join(lib, 'cli', 'main.js'), 0o755);
await writeData();
