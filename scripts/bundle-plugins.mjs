// What the bundled command leaves out or builds in, so that it starts sooner.
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';

/** pdfkit's are for setting type and reading pictures, and commander's for starting programs. We ask for none of it. */
const UNUSED = { pdfkit: ['fontkit', 'linebreak', 'png-js'], commander: ['node:child_process'] };

export const withoutUnusedImports = {
  name: 'without-unused-imports',
  setup(bundler) {
    for (const [owner, names] of Object.entries(UNUSED)) {
      bundler.onResolve({ filter: new RegExp(`^(?:${names.join('|')})$`) }, ({ path, importer }) =>
        importer
          .split(/[\\/]node_modules[\\/]/)
          .at(-1)
          .startsWith(owner)
          ? { path, namespace: 'unused' }
          : undefined,
      );
    }
    const contents = 'let none; export { none as create, none as LineBreaker, none as default };';
    bundler.onLoad({ filter: /./, namespace: 'unused' }, () => ({ contents }));
  },
};

/** pdfkit spends 10 ms as it loads on setting up encryption, and no PDF of ours has a password. */
export const withoutEncryption = {
  name: 'without-encryption',
  setup(bundler) {
    bundler.onLoad({ filter: /pdfkit\.node\.mjs$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(
        /^const (\w+) = (?:genTtable|wrapMacConstructor)\(.*;$/gm,
        'let $1;',
      ),
    }));
  },
};

/** Stands in for src/content/schema/compiled.ts. */
export const withValidators = {
  name: 'with-validators',
  setup(bundler) {
    const resolveDir = fileURLToPath(new URL('../dist/lib/validators', import.meta.url));
    const entries = readdirSync(resolveDir)
      .filter((file) => file.endsWith('.cjs'))
      .map((file) => `'${basename(file, '.cjs')}': () => require('./${file}')`);
    const contents = `const all = { ${entries} }; export const compiledSchema = (name) => all[name]();`;
    bundler.onLoad({ filter: /schema[\\/]compiled\.js$/ }, () => ({ contents, resolveDir }));
  },
};
