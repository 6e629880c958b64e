// Bundles the command into dist/lib/bin. Node takes longer to find and load hundreds of modules than to lay out a deck.
import { chmodSync, copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'rolldown';

const root = fileURLToPath(new URL('..', import.meta.url));
const outdir = join(root, 'dist', 'lib', 'bin');
const readJson = (...path) => JSON.parse(readFileSync(join(root, ...path), 'utf8'));
/** What `check` and `build` always load. The rest come from node_modules when they are needed. */
const BUNDLED = [
  '@formatjs/icu-messageformat-parser',
  'ajv',
  'commander',
  'fontkit',
  'handlebars',
  'intl-messageformat',
  'linebreak',
  'marked',
  'pdfkit',
  'svgpath',
  'yaml',
];

function licenceOf(folder) {
  const { name, version, license, author } = readJson(folder, 'package.json');
  const file = readdirSync(join(root, folder)).find((each) => /^licen[cs]e/i.test(each));
  const text = file ? readFileSync(join(root, folder, file), 'utf8') : `By ${author?.name ?? author}.`;
  return `${name} ${version} (${license})\n\n${text.trim()}\n`;
}

const external = Object.keys(readJson('package.json').dependencies).filter((name) => !BUNDLED.includes(name));
// Each command loads only its own part. esbuild would cut those into three times as many files.
const { output } = await build({
  cwd: root,
  input: { versedeck: './dist/lib/cli/main.js' },
  platform: 'node',
  external: (id) => external.some((name) => id === name || id.startsWith(`${name}/`)),
  output: { dir: outdir, format: 'esm', minify: { compress: false, mangle: false } },
});
// fontkit's table of characters is read from beside the code.
copyFileSync(new URL(import.meta.resolve('unicode-properties/data.trie')), join(outdir, 'data.trie'));
// In a clone, npx links to the command once and never looks again, so its path must not change.
const command = join(root, readJson('package.json').bin.versedeck);
writeFileSync(command, "#!/usr/bin/env node\nimport('../bin/versedeck.js');\n");
chmodSync(command, 0o755);

const inputs = output.flatMap(({ moduleIds }) => moduleIds.map((file) => relative(root, file).replaceAll(sep, '/')));
const folders = inputs.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []);
writeFileSync(join(outdir, 'licences.txt'), [...new Set(folders)].sort().map(licenceOf).join('\n\n'));
