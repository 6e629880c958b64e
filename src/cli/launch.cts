#!/usr/bin/env node
// Starts main.ts from one bundle and V8's compiled code for it, which saves a quarter of a second on every command.
// Another version of Node turns that code down and compiles the bundle itself.
import fs = require('node:fs');
import path = require('node:path');
import url = require('node:url');
import vm = require('node:vm');

const bundle = path.join(__dirname, 'bundle.cjs');
// Loading code takes time too, so the two commands that people wait for have their own.
const command = ['build', 'check'].find((name) => name === process.argv[2]) ?? 'help';
const compiled = path.join(__dirname, `bundle.${command}.v8`);
const script = new vm.Script(`(function (require, bundleUrl) {${fs.readFileSync(bundle, 'latin1')}\n})`, {
  filename: bundle,
  cachedData: fs.existsSync(compiled) ? fs.readFileSync(compiled) : undefined,
});
script.runInThisContext()(require, url.pathToFileURL(bundle).href);

export = script;
