// Runs each bench/*.ts in a process of its own, or only those named: `npm run bench -- rules`.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const all = readdirSync(join(root, 'bench'))
  .filter((file) => file.endsWith('.ts'))
  .map((file) => basename(file, '.ts'));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : all;

const unknown = chosen.find((name) => !all.includes(name));
if (unknown) {
  console.error(`error: there is no benchmark "${unknown}"\n  hint: choose from ${all.join(', ')}`);
  process.exit(2);
}

// Extra certificates slow every start of Node, and no benchmark uses the network.
const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;
for (const name of chosen) {
  console.log(`\n# ${name}\n`);
  const args = ['--import', 'tsx', join('bench', `${name}.ts`)];
  if (spawnSync(process.execPath, args, { cwd: root, env, stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
