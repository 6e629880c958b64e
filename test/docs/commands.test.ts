// Runs each `versedeck …` line of the manual's `sh` blocks, in order, in one empty folder for each page.
// A block fenced with `file=NAME` is first written there, and a line that ends in `# exits 1` must fail.
import { readdirSync, readFileSync } from 'node:fs';
import { marked, type Tokens } from 'marked';
import { describe, expect, it } from 'vitest';
import { bundledPath } from '../../src/core/paths.js';
import { versedeck } from '../support/cli.js';
import { scratch, writeFiles } from '../support/scratch.js';

// editing.md has a test of its own.
const MANUAL = readdirSync(bundledPath('docs')).filter((name) => name.endsWith('.md') && name !== 'editing.md');
const PAGES = ['README.md', ...MANUAL.map((name) => `docs/${name}`)];
const read = (page: string) => readFileSync(bundledPath(page), 'utf8');

function blocksOf(page: string) {
  const blocks: Tokens.Code[] = [];
  marked.walkTokens(marked.lexer(read(page)), (token) => {
    if (token.type === 'code') blocks.push(token as Tokens.Code);
  });
  return blocks;
}

function commandsOf({ lang, text }: Tokens.Code) {
  const lines = lang === 'sh' ? text.replaceAll('\\\n', ' ').split('\n') : [];
  // The studio runs until it is stopped.
  return lines.filter((line) => /^(npx )?versedeck (?!studio)/.test(line));
}

function runLine(home: string, line: string) {
  const tokens = line.match(/#.*|(?:"[^"]*"|'[^']*'|[^\s"'])+/g)!;
  const words = tokens.filter((token) => !token.startsWith('#')).map((word) => word.replace(/(["'])(.*?)\1/g, '$2'));
  const file = words.at(-2) === '>' ? words.splice(-2)[1] : undefined;
  const { status, stdout, stderr } = versedeck(home, words.slice(words.indexOf('versedeck') + 1));
  expect(status, `${line}\n${stderr}`).toBe(Number(/# exits (\d)/.exec(line)?.[1] ?? 0));
  if (file) writeFiles(home, { [file]: stdout });
}

const WITH_COMMANDS = PAGES.filter((page) => blocksOf(page).flatMap(commandsOf).length > 0);

it.each(WITH_COMMANDS)('runs the commands of %s', { timeout: 600_000 }, (page) => {
  const home = scratch();
  for (const block of blocksOf(page)) {
    const file = /\bfile=(\S+)/.exec(block.lang ?? '')?.[1];
    if (file) writeFiles(home, { [file]: `${block.text}\n` });
    for (const line of commandsOf(block)) runLine(home, line);
  }
});

describe('the reference', () => {
  const home = scratch();
  const help = versedeck(home, '--help').stdout;
  const commands = help.slice(help.indexOf('Commands:')).match(/(?<=^ {2})(?!help)[a-z]+/gm)!;
  const flagsOf = (command: string) => versedeck(home, `${command} --help`).stdout.match(/(?<=^ {2})--[a-z-]+/gm) ?? [];
  const accepted = new Set(commands.flatMap(flagsOf));
  const flagsIn = (text: string) => new Set(text.match(/(?<![\w-])--[a-z][a-z-]*/g));

  it('names every command, and the manual every flag', () => {
    expect(commands.filter((command) => !read('docs/commands.md').includes(`\`${command}`))).toEqual([]);
    const documented = flagsIn([...PAGES, 'docs/editing.md'].map(read).join('\n'));
    expect([...accepted].filter((flag) => !documented.has(flag))).toEqual([]);
  });

  it('names no flag that does not exist', () => {
    const unknown = [...flagsIn(read('docs/commands.md'))].filter((flag) => !accepted.has(flag));
    expect(unknown.sort()).toEqual(['--help', '--version']);
  });
});
