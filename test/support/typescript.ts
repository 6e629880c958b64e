import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { writeFiles } from './scratch.js';

const TSC = createRequire(import.meta.url).resolve('typescript/bin/tsc');

/** Compiles a program in `folder` as a strict project with no types but the language's, and runs it if it compiles. */
export function compileAndRun(folder: string, source: string, format: 'esm' | 'commonjs' = 'esm') {
  // Under `node16`, unlike `nodenext`, CommonJS may not use the types of an ES module.
  const [app, module] = format === 'esm' ? ['app.m', 'nodenext'] : ['app.c', 'node16'];
  const compilerOptions = { strict: true, module, target: 'es2022', lib: ['es2022'], types: [] };
  writeFiles(folder, {
    [`${app}ts`]: `declare const console: { log(value: unknown): void };\n${source}`,
    'tsconfig.json': JSON.stringify({ compilerOptions, files: [`${app}ts`] }),
  });
  const node = (...args: string[]) => spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });
  const compiled = node(TSC);
  const { stdout, stderr } = compiled.status === 0 ? node(`${app}js`) : compiled;
  return (stdout + stderr).trim();
}
