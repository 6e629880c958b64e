import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import ts from 'typescript';
import { writeFiles } from './scratch.js';

/** The language's own types take longer to read and check than a small program does, so they are read once. */
const libraries = new Map<string, ts.SourceFile | undefined>();

/** Compiles files of `folder` as a strict project with no types but the language's, and gives its errors. */
export function compile(folder: string, files: string[], module: 'nodenext' | 'node16' = 'nodenext') {
  const settings = { strict: true, module, target: 'es2022', lib: ['es2022'], types: [], skipDefaultLibCheck: true };
  const { options } = ts.convertCompilerOptionsFromJson(settings, folder);
  const host = ts.createCompilerHost(options);
  const { getSourceFile } = host;
  host.getCurrentDirectory = () => folder;
  host.getSourceFile = (name, ...rest) => {
    if (!name.startsWith(host.getDefaultLibLocation!())) return getSourceFile(name, ...rest);
    if (!libraries.has(name)) libraries.set(name, getSourceFile(name, ...rest));
    return libraries.get(name);
  };
  const paths = files.map((name) => join(folder, name));
  const program = ts.createProgram(paths, options, host);
  return ts.formatDiagnostics([...ts.getPreEmitDiagnostics(program), ...program.emit().diagnostics], host);
}

/** Compiles a program in `folder`, and runs it if it compiles. */
export function compileAndRun(folder: string, source: string, format: 'esm' | 'commonjs' = 'esm') {
  // Under `node16`, unlike `nodenext`, CommonJS may not use the types of an ES module.
  const [app, module] = format === 'esm' ? (['app.m', 'nodenext'] as const) : (['app.c', 'node16'] as const);
  writeFiles(folder, { [`${app}ts`]: `declare const console: { log(value: unknown): void };\n${source}` });
  const errors = compile(folder, [`${app}ts`], module);
  if (errors) return errors.trim();
  const { stdout, stderr } = spawnSync(process.execPath, [`${app}js`], { cwd: folder, encoding: 'utf8' });
  return (stdout + stderr).trim();
}
