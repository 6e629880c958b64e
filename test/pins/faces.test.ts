// Holds how each bundled face looks. After a change that is meant, run `npm run update-faces` and look at the images.
import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { beforeAll, describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { bundledPath } from '../../src/core/paths.js';
import { toPng } from '../../src/print/png.js';
import { customDeck, SOWER } from '../kinds/custom-support.js';
import { layOut } from '../layout/support.js';
import { filesIn, scratch, verseDeck, writeFiles } from '../support/scratch.js';

const IMAGES = bundledPath('test', 'pins', 'faces');
const UPDATING = process.env.npm_lifecycle_event === 'update-faces';
/** Of 255, in any channel of any pixel. It allows for a renderer's smoothing, but not for an edge moved by 0.25 pt. */
const TOLERANCE = 32;

const templateOf = (kind) => bundledPath('templates', kind, 'cards.yaml');
/** Faces as other cards than the first show them. */
const SETTINGS = ['verse-cards/front-part', 'verse-cards/reference-back-part', 'verse-cards/front-poem'];
const WITH_EMBLEM = 'logos-66/book-emblem';
/** Faces on a wide card and on a square one. */
const SHAPES = ['business', 'square'].flatMap((size) =>
  ['front', 'reference-back', 'plain-back'].map((face) => `verse-cards/${face}-${size}`),
);
const faces = readdirSync(bundledPath('templates'))
  .filter((kind) => existsSync(templateOf(kind)))
  .flatMap((kind) => Object.keys(parse(readFileSync(templateOf(kind), 'utf8')).faces).map((face) => `${kind}/${face}`))
  .concat(SETTINGS, WITH_EMBLEM, SHAPES);

/** The frozen decks, so that an edit to a bundled deck changes no image, and one for each other back. */
function sampleDecks() {
  const frozen = bundledPath('test', 'content', 'format-1');
  const names = readdirSync(frozen).filter((name) => existsSync(templateOf(name)));
  const otherBacks = ['plain', 'reference'].map((back) => {
    const copy = join(scratch(), back);
    cpSync(join(frozen, 'verse-cards'), copy, { recursive: true });
    const settings = readFileSync(join(copy, 'deck.yaml'), 'utf8');
    writeFiles(copy, { 'deck.yaml': settings.replace('back: category', `back: ${back}`) });
    return copy;
  });
  const hearts = join(scratch(), 'two-sided');
  cpSync(join(frozen, 'cut-your-heart'), hearts, { recursive: true });
  const read = (file) => readFileSync(join(hearts, file), 'utf8');
  writeFiles(hearts, {
    'deck.yaml': `${read('deck.yaml')}guide: two-sided\n`,
    'hearts.yaml': read('hearts.yaml').replace('name: Pride', 'name: Pride\n  symbol: pride'),
  });
  return [...names.map((name) => join(frozen, name)), ...otherBacks, hearts, customDeck([SOWER])];
}

/** Each face as the first card that has it shows it. */
const frames = new Map();

beforeAll(() => {
  for (const folder of sampleDecks()) {
    const { deck, cards, references, look } = layOut(folder);
    const keep = (face, frame) => frames.has(`${deck.kind}/${face}`) || frames.set(`${deck.kind}/${face}`, frame);
    for (const { printed, front, back } of [...cards, ...references]) {
      keep(printed.front, front);
      keep(printed.back, back);
    }
    keep('panel', look.panel(72, 72));
  }
  const [part] = layOut(join(scratch(verseDeck(['1 Corinthians 13:1-13'], 'deck')), 'deck')).cards;
  const [, flashPart] = layOut(join(scratch(verseDeck(['Isaiah 53:1-5'], 'deck', 'back: reference\n')), 'deck')).cards;
  const [poem] = layOut(bundledPath('test', 'pins', 'plain', 'poetry')).cards;
  for (const [index, frame] of [part.front, flashPart.back, poem.front].entries()) frames.set(SETTINGS[index], frame);
  for (const size of ['business', 'square']) {
    for (const back of ['reference', 'plain']) {
      const folder = join(scratch(verseDeck(['John 14:6'], 'deck', `back: ${back}\n`)), 'deck');
      const [card] = layOut(folder, { size }).cards;
      frames.set(`verse-cards/front-${size}`, card.front).set(`verse-cards/${back}-back-${size}`, card.back);
    }
  }
  const logos = scratch();
  cpSync(bundledPath('test', 'content', 'format-1', 'logos-66'), logos, { recursive: true });
  const books = readFileSync(join(logos, 'books.yaml'), 'utf8');
  const own = 'book: Matt, emblem: winged-man, description: The promised King teaches the kingdom,';
  writeFiles(logos, { 'books.yaml': books.replace('book: Matt,', own) });
  frames.set(WITH_EMBLEM, layOut(logos).cards[0].front);
  if (UPDATING) rmSync(IMAGES, { recursive: true, force: true });
});

const draw = (frame) => toPng(frame, { dpi: 72 });

async function largestDifference(one, other) {
  const [a, b] = await Promise.all([one, other].map((png) => sharp(png).removeAlpha().raw().toBuffer()));
  if (a.length !== b.length) return 255;
  return a.reduce((most, value, index) => Math.max(most, Math.abs(value - b[index])), 0);
}

describe('the bundled faces', () => {
  it.each(faces)('%s looks as its image does', async (face) => {
    expect(frames.has(face), 'no sample deck has a card with this face').toBe(true);
    const png = await draw(frames.get(face));
    if (UPDATING) writeFiles(IMAGES, { [`${face}.png`]: await sharp(png).png({ compressionLevel: 9 }).toBuffer() });
    expect(await largestDifference(png, join(IMAGES, `${face}.png`))).toBeLessThanOrEqual(TOLERANCE);
  });

  it('have an image each, and no image is left over', () => {
    expect(filesIn(IMAGES)).toEqual(faces.map((face) => `${face}.png`).sort());
  });

  it('would differ if one line of text moved by a quarter of a point', async () => {
    const frame = frames.get('verse-cards/front');
    const line = frame.items.findLast(({ kind }) => kind === 'text');
    const items = frame.items.map((item) => (item === line ? { ...line, y: line.y + 0.25 } : item));
    expect(await largestDifference(await draw(frame), await draw({ ...frame, items }))).toBeGreaterThan(TOLERANCE);
  });
});
