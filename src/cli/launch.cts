#!/usr/bin/env node
// Starts main.ts from one bundle and V8's compiled code for it, which saves a quarter of a second on every command.
import fs = require('node:fs');
import url = require('node:url');
import vm = require('node:vm');

const bundle = `${__dirname}/bundle.cjs`;
const source = fs.readFileSync(bundle, 'latin1');
// Loading code takes time too, so the two commands that people wait for have their own.
const command = ['build', 'check'].find((name) => name === process.argv[2]) ?? 'help';
if (command !== 'help') tuneForShortRun();
// V8 trusts what it is given, so the name says which bundle (by the hash that ends it) and which Node made the code.
// Any other Node finds none, and compiles the bundle itself.
const compiled = `${__dirname}/${[command, source.slice(-8), process.version, process.platform, process.arch].join('-')}.v8`;
const cachedData = fs.existsSync(compiled) ? fs.readFileSync(compiled) : undefined;
const script = new vm.Script(source, { filename: bundle, cachedData });
script.runInThisContext()(require, url.pathToFileURL(bundle).href);

function tuneForShortRun(): void {
  // Node's own modules come compiled for V8's usual settings, and load three times slower once one has changed.
  for (const name of ['crypto', 'fs/promises', 'module', 'os', 'stream/promises', 'zlib']) require(`node:${name}`);
  void [process.stdout, process.stderr];
  // The run is over too soon to repay the time that V8's optimiser spends on inlining.
  require('node:v8').setFlagsFromString('--no-turbo-inlining');
}

export = { script, compiled };
