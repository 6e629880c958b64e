// An empty folder in which a page's own examples are run, as its reader would run them.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { marked, type Tokens } from 'marked';
import { bundledPath } from '../../src/core/paths.js';

interface ExportedCard {
  readonly id: string;
  readonly front: string;
  readonly back: string;
}

export class Desk {
  readonly folder: string = mkdtempSync(join(tmpdir(), 'versedeck-'));
  readonly #tokens: Tokens.Generic[];

  constructor(page: string) {
    this.#tokens = marked.lexer(readFileSync(bundledPath('docs', page), 'utf8'));
  }

  /** The page's first block of code that is fenced as `lang`. */
  block(lang: string): string {
    const block = this.#tokens.find((token) => token.type === 'code' && token.lang === lang);
    if (!block) throw new Error(`The page has no block of ${lang}.`);
    return block.text;
  }

  /** The page's command that begins with these words. */
  command(start: string): string {
    const lines = this.#tokens.flatMap((token) => (token.type === 'code' ? token.text.split('\n') : []));
    const line: string | undefined = lines.find((each) => each.startsWith(`versedeck ${start}`));
    if (!line) throw new Error(`The page has no command ${start}.`);
    return line.replace('versedeck ', '');
  }

  /** The rows of the page's table whose first heading is `heading`. */
  table(heading: string): string[][] {
    const tables = this.#tokens.filter((token): token is Tokens.Table => token.type === 'table');
    const table = tables.find(({ header }) => header[0]?.text === heading);
    if (!table) throw new Error(`The page has no table headed ${heading}.`);
    return table.rows.map((cells) => cells.map(({ text }) => text));
  }

  write(file: string, text: string): string {
    mkdirSync(dirname(join(this.folder, file)), { recursive: true });
    writeFileSync(join(this.folder, file), `${text}\n`);
    return text;
  }

  /** Writes the file that the page shows under this name. */
  copy(lang: string, file: string): string {
    return this.write(file, this.block(`${lang} file=${file}`));
  }

  /** What the compiled command prints, in its colours. */
  run(line: string, status: number = 0): string {
    const words = Array.from(line.matchAll(/"([^"]*)"|\S+/g), ([word, quoted]) => quoted ?? word);
    const { NO_COLOR, ...inherited } = process.env;
    const env = { ...inherited, FORCE_COLOR: '1', XDG_CONFIG_HOME: this.folder, XDG_STATE_HOME: this.folder };
    const command = [bundledPath('dist', 'lib', 'cli', 'launch.cjs'), ...words];
    const result = spawnSync(process.execPath, command, { cwd: this.folder, env, encoding: 'utf8' });
    if (result.status !== status) throw new Error(`${line}\n${result.stderr}`);
    // Of a command that succeeds, stderr has only progress, which a terminal writes over.
    return status === 0 ? result.stdout : result.stderr + result.stdout;
  }

  /** Exports a deck in this folder, or else a bundled one, and finds the picture of a card by its id. */
  faces(deck: string, isBundled: boolean = false): (id: string, side?: 'front' | 'back') => string {
    const out = mkdtempSync(join(this.folder, 'faces-'));
    this.run(`export ${isBundled ? '--deck' : ''} ${deck} --format png --dpi 200 --out "${out}"`);
    const cards: ExportedCard[] = JSON.parse(readFileSync(join(out, deck, 'cards-png.json'), 'utf8'));
    return (id, side = 'front') => {
      const card = cards.find((each) => each.id === id);
      if (!card) throw new Error(`${deck} has no card ${id}.`);
      return join(out, deck, card[side]);
    };
  }

  /** A picture of one page of a PDF in `dist/print`. `crop` is in points. */
  page(pdf: string, number: number, crop?: readonly [x: number, y: number, width: number, height: number]): string {
    const out = join(mkdtempSync(join(this.folder, 'page-')), 'page');
    const part = crop?.flatMap((points, at) => [`-${'xyWH'[at]}`, `${Math.round(points * 3)}`]) ?? [];
    const options = ['-png', '-r', '216', '-singlefile', '-f', `${number}`, ...part];
    execFileSync('pdftoppm', [...options, this.built(pdf), out]);
    return `${out}.png`;
  }

  built(file: string): string {
    return join(this.folder, 'dist', 'print', file);
  }

  clear(): void {
    rmSync(this.folder, { recursive: true });
  }
}
