import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { writeFiles } from './scratch.js';

const TSC = createRequire(import.meta.url).resolve('typescript/bin/tsc');

/** Compiles `app.mts` in `folder` as a strict project with no types but the language's, and runs it if it compiles. */
export function compileAndRun(folder: string, source: string) {
  const compilerOptions = { strict: true, module: 'nodenext', target: 'es2022', lib: ['es2022'], types: [] };
  writeFiles(folder, {
    'app.mts': `declare const console: { log(value: unknown): void };\n${source}`,
    'tsconfig.json': JSON.stringify({ compilerOptions, files: ['app.mts'] }),
  });
  const node = (...args: string[]) => spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });
  const compiled = node(TSC);
  const { stdout, stderr } = compiled.status === 0 ? node('app.mjs') : compiled;
  return (stdout + stderr).trim();
}
