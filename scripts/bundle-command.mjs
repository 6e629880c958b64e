// Bundles the command into dist/lib/bin. Node takes longer to find and load hundreds of modules than to lay out a deck.
import { chmodSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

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

const { metafile } = await build({
  absWorkingDir: root,
  // fontkit's table of characters is read from beside the code.
  entryPoints: { versedeck: './dist/lib/cli/main.js', data: 'unicode-properties/data.trie' },
  loader: { '.trie': 'copy' },
  outdir,
  bundle: true,
  // So that each command still loads only its own part.
  splitting: true,
  platform: 'node',
  format: 'esm',
  external: Object.keys(readJson('package.json').dependencies).filter((name) => !BUNDLED.includes(name)),
  // The CommonJS packages ask for Node's own modules by `require`.
  banner: { js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);" },
  minifyWhitespace: true,
  lineLimit: 400,
  metafile: true,
  logLevel: 'warning',
});
// In a clone, npx links to the command once and never looks again, so its path must not change.
const command = join(root, readJson('package.json').bin.versedeck);
writeFileSync(command, "#!/usr/bin/env node\nimport('../bin/versedeck.js');\n");
chmodSync(command, 0o755);

const folders = Object.keys(metafile.inputs).flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []);
writeFileSync(join(outdir, 'licences.txt'), [...new Set(folders)].sort().map(licenceOf).join('\n\n'));
