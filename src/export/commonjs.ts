// What lets CommonJS code use an ES module with its types. Node 20.19 can `require` one, so the code is not doubled.

/** The `exports` of a package.json for the `index.js` in a folder. */
export function entryPoint(folder: string): object {
  return {
    require: { types: `${folder}/index.d.cts`, default: `${folder}/index.cjs` },
    default: { types: `${folder}/index.d.ts`, default: `${folder}/index.js` },
  };
}

/** By name: a twin for each declaration file among `files`, and a twin for each `index.js` in `entries`. */
export function commonJsFiles(files: Iterable<[string, string]>, entries: readonly string[]): [string, string][] {
  const declarations = [...files].filter(([name]) => name.endsWith('.d.ts'));
  return [
    ...declarations.map(([name, text]): [string, string] => [
      name.replace(/ts$/, 'cts'),
      text.replace(/(?<= from '\.[\w./-]+)\.js';$/gm, ".cjs';"),
    ]),
    ...entries.map((name): [string, string] => [
      name.replace(/js$/, 'cjs'),
      "module.exports = require('./index.js');\n",
    ]),
  ];
}
