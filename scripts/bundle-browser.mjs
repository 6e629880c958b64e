// Bundles each src/<owner>/browser/entries/<name>.ts(x) into one plain script, dist/lib/browser/<owner>/<name>.js.
// An owner is a part, such as `site`, or a kind: `kinds/<kind>`.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('..', import.meta.url));
const outdir = join(root, 'dist', 'lib', 'browser');

const entryPoints = readdirSync(join(root, 'src'), { recursive: true }).flatMap((file) => {
  const [, owner, name] = /^(.+)\/browser\/entries\/([^/]+)\.tsx?$/.exec(file.replaceAll(sep, '/')) ?? [];
  return name ? [{ in: join(root, 'src', file), out: `${owner}/${name}` }] : [];
});

// Preact's licence asks to go with every copy, and an entry with JSX holds one.
const licence = `/*! Preact\n${readFileSync(join(root, 'node_modules', 'preact', 'LICENSE'), 'utf8')}*/`;
const hasJsx = (entry) => entry.in.endsWith('.tsx');
const options = {
  outdir,
  tsconfig: join(root, 'tsconfig.browser.json'),
  bundle: true,
  minify: true,
  format: 'iife',
  target: 'es2022',
};
await Promise.all([
  build({ ...options, entryPoints: entryPoints.filter(hasJsx), footer: { js: licence } }),
  build({ ...options, entryPoints: entryPoints.filter((entry) => !hasJsx(entry)) }),
]);

const wanted = new Set(entryPoints.map(({ out }) => join(outdir, `${out}.js`)));
for (const name of readdirSync(outdir, { recursive: true })) {
  if (name.endsWith('.js') && !wanted.has(join(outdir, name))) rmSync(join(outdir, name));
}
