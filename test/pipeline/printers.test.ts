import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import {
  calibrate,
  forgetPrinter,
  savedPrinter,
  savedPrinters,
  savePrinter,
  setDefaultPrinter,
} from '../../src/index.js';
import { command } from '../support/cli.js';
import { readFills } from '../support/fills.js';
import { scratch, verseDeck } from '../support/scratch.js';

const RELEASED = readFileSync(join(import.meta.dirname, 'fixtures', 'printer.json'), 'utf8');
const ANSWERS = { layout: 'manual', flip: 'short', backOrder: 'reversed', offset: { x: -1.5, y: 2 } };

function settings(files = {}) {
  const home = scratch(files);
  vi.stubEnv('XDG_CONFIG_HOME', home);
  return home;
}
afterEach(() => vi.unstubAllEnvs());

it("opens the release's settings, and leaves them as they are beside other printers", async () => {
  const home = settings({ 'versedeck/printer.json': RELEASED });
  expect(savedPrinter()).toEqual(ANSWERS);
  await savePrinter({ scale: { x: 100, y: 99 } }, 'Office');
  expect(savedPrinters()).toEqual([
    { name: 'main', isDefault: true, answers: ANSWERS },
    { name: 'Office', isDefault: false, answers: { scale: { x: 100, y: 99 } } },
  ]);
  await setDefaultPrinter(' office');
  await savePrinter({ flip: 'long' });
  expect(savedPrinter()).toEqual({ flip: 'long', scale: { x: 100, y: 99 } });
  forgetPrinter();
  expect(savedPrinter()).toEqual(ANSWERS);
  expect(readFileSync(join(home, 'versedeck', 'printer.json'), 'utf8')).toBe(RELEASED);
});

it('makes the first printer the default, and keeps each apart', async () => {
  settings();
  await savePrinter({ flip: 'short' }, '__proto__');
  await savePrinter({ flip: 'long' }, 'Café / hall');
  expect([savedPrinter(), savedPrinter('CAFE\u0301 / hall')]).toEqual([{ flip: 'short' }, { flip: 'long' }]);
  expect(() => savedPrinter('home')).toThrow('No printer is saved as "home"');
  await expect(setDefaultPrinter('home')).rejects.toThrow('No printer');
  await expect(savePrinter({ flip: 'long' }, ' ')).rejects.toThrow("A printer's name");
  await expect(savePrinter({ scale: { x: 94, y: 94 } })).rejects.toThrow('--scale cannot be 94%');
});

it('never writes over a damaged list', async () => {
  const home = settings({ 'versedeck/printers.json': '{"format": 1, "printers": [' });
  await expect(savePrinter({ flip: 'long' }, 'office')).rejects.toThrow('printers.json is not a list');
  expect(readFileSync(join(home, 'versedeck', 'printers.json'), 'utf8')).toBe('{"format": 1, "printers": [');
});

it.each(['a4', 'letter'] as const)('has rulers of 150 mm across and 200 mm down on %s', async (paper) => {
  const [front] = await readFills((await calibrate({ out: scratch(), paper })).files[0]!);
  const millimetres = (side) => front!.strokes.map((box) => Number(((box[side] * 25.4) / 72).toFixed(2)));
  expect(millimetres('width')).toContain(150);
  expect(millimetres('height')).toContain(200);
});

it('takes the rulers as they were measured, and a build names the printer that it used', async () => {
  const home = scratch(verseDeck(['John 3:16']));
  expect((await command(home, 'calibrate --save --printer home --scale 149.25,198')).stdout).toContain(
    '--scale 99.5%,99%',
  );
  expect((await command(home, 'calibrate --save --printer hall --scale 15,19.7cm')).stdout).toContain(
    '--printer "hall"',
  );
  expect((await command(home, 'calibrate --list')).stdout).toBe(
    'home (default): --scale 99.5%,99%\nhall: --scale 100%,98.5%\n',
  );
  expect((await command(home, 'build --only box --paper a4 --printer Hall')).stdout).toContain(
    '"hall": --scale 100%,98.5%',
  );
});
