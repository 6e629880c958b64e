// Bundles each src/<owner>/browser/entries/<name>.ts(x) into one plain script, dist/lib/browser/<owner>/<name>.js.
// An owner is a part, such as `site`, or a kind: `kinds/<kind>`.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('..', import.meta.url));
const outdir = join(root, 'dist', 'lib', 'browser');
const withSlashes = (path) => path.replaceAll(sep, '/');

const entryPoints = readdirSync(join(root, 'src'), { recursive: true }).flatMap((file) => {
  const [, owner, name] = /^(.+)\/browser\/entries\/([^/]+)\.tsx?$/.exec(withSlashes(file)) ?? [];
  return name ? [{ in: join(root, 'src', file), out: `${owner}/${name}` }] : [];
});

const { outputFiles, metafile } = await build({
  entryPoints,
  outdir,
  absWorkingDir: root,
  tsconfig: join(root, 'tsconfig.browser.json'),
  // A page is given its messages parsed.
  alias: { '@formatjs/icu-messageformat-parser': '@formatjs/icu-messageformat-parser/no-parser.js' },
  bundle: true,
  minify: true,
  format: 'iife',
  target: 'es2022',
  metafile: true,
  write: false,
});

/** The licence of each package in a script asks to go with every copy. */
function licencesOf(path) {
  const inputs = Object.keys(metafile.outputs[withSlashes(relative(root, path))].inputs);
  const packages = new Set(inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []));
  return [...packages].map((folder) => {
    const licence = readdirSync(join(root, folder)).find((name) => /^licen[cs]e/i.test(name));
    return `/*! ${folder.split('node_modules/').at(-1)}\n${readFileSync(join(root, folder, licence), 'utf8')}*/\n`;
  });
}

for (const { path, text } of outputFiles) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text + licencesOf(path).join(''));
}
