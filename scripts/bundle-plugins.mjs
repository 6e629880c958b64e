// What the bundled command leaves out or builds in, so that it starts sooner.
import { readFileSync } from 'node:fs';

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
