// Installs the dependencies when node_modules is missing or stale. It runs before they exist, so it uses none.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));

function readJson(...path) {
  try {
    return JSON.parse(readFileSync(join(root, ...path), 'utf8'));
  } catch {
    return undefined;
  }
}

function isUpToDate() {
  const { dependencies, devDependencies } = readJson('package.json');
  const locked = Object.entries(readJson('package-lock.json')?.packages ?? {});
  const installedVersion = (folder) => readJson(folder, 'package.json')?.version;
  return (
    Object.keys({ ...dependencies, ...devDependencies }).every((name) => installedVersion(`node_modules/${name}`)) &&
    // Most optional packages are for other platforms, and rightly absent.
    locked.every(([folder, { version, optional }]) => !folder || optional || installedVersion(folder) === version)
  );
}

function install() {
  // Not `npm ci`, which deletes node_modules before it knows that it can refill it. The other flags undo what may be
  // inherited: NODE_ENV=production, or the settings of an `npm install --global` or `npm pack --dry-run` above us.
  const flags = '--no-save --ignore-scripts --no-audit --no-fund --include=dev --include=optional';
  const command = `npm install ${flags} --no-global --no-dry-run --prefix=.`;
  return spawnSync(command, { cwd: root, shell: true, stdio: ['ignore', 2, 2] }).status === 0;
}

if (!isUpToDate()) {
  console.error('Installing the dependencies…');
  if (!install()) {
    console.error('error: the dependencies could not be installed\n  hint: check the network, then try again');
    process.exitCode = 1;
  }
}
