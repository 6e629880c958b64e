// Makes what src/cli/launch.cts starts: the command as one file, V8's code for it, and the licences of what it holds.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { withoutEncryption, withoutUnusedImports } from './bundle-plugins.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));
const cli = join(root, 'dist', 'lib', 'cli');
const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));
/** What most commands load. The rest are loaded from node_modules when they are needed. */
const BUNDLED = ['@rgrove/parse-xml', 'commander', 'marked', 'pdfkit', 'svgpath'];

function licencesOf({ inputs }) {
  const folders = Object.keys(inputs).flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []);
  return [...new Set(folders)].sort().map((folder) => {
    const { name, version, license, author } = readJson(root, folder, 'package.json');
    const file = readdirSync(join(root, folder)).find((each) => /^licen[cs]e/i.test(each));
    const text = file ? readFileSync(join(root, folder, file), 'utf8') : `By ${author?.name ?? author}.`;
    return `${name} ${version} (${license})\n\n${text.trim()}\n`;
  });
}

/** V8 compiles a function when it is first called, so the code is taken at the end of a real run. */
function compileByRunning(command, ...args) {
  const scratch = mkdtempSync(join(tmpdir(), 'versedeck-'));
  const runner = join(scratch, 'run.cjs');
  writeFileSync(
    runner,
    `const { script, compiled } = require(${JSON.stringify(join(cli, 'launch.cjs'))});
    process.on('exit', () => require('node:fs').writeFileSync(compiled, script.createCachedData()));`,
  );
  spawnSync(process.execPath, [runner, command, ...args], {
    cwd: scratch,
    env: { ...process.env, XDG_STATE_HOME: scratch },
  });
  rmSync(scratch, { recursive: true, force: true });
}

for (const file of readdirSync(cli).filter((name) => name.endsWith('.v8'))) rmSync(join(cli, file));
const { metafile, outputFiles } = await build({
  absWorkingDir: root,
  entryPoints: [join(cli, 'main.js')],
  write: false,
  bundle: true,
  platform: 'node',
  format: 'cjs',
  target: 'node20',
  external: Object.keys(readJson(root, 'package.json').dependencies).filter((name) => !BUNDLED.includes(name)),
  // A script that `vm` runs has `require`, and neither `import()` nor `import.meta`.
  supported: { 'dynamic-import': false },
  define: { 'import.meta.url': 'bundleUrl' },
  plugins: [withoutUnusedImports, withoutEncryption],
  legalComments: 'none',
  minifyWhitespace: true,
  lineLimit: 400,
  metafile: true,
  logLevel: 'warning',
});
// As ASCII it is read, and held, in half the bytes. esbuild leaves other characters only in regular expressions.
const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
const code = `(function (require, bundleUrl) {${outputFiles[0].text.replace(/[\u0080-\uffff]/g, escaped)}})`;
writeFileSync(join(cli, 'bundle.cjs'), `${code}\n// ${createHash('sha256').update(code).digest('hex')}`);
writeFileSync(join(cli, 'bundle-licences.txt'), licencesOf(metafile).join('\n\n'));
compileByRunning('help');
compileByRunning('check');
compileByRunning('build', '--deck', 'verse-cards', '--only', 'cards', '--paper', 'a4');
