// How inks look on a press, by Little CMS's own command and an ICC profile.
import { spawnSync } from 'node:child_process';
import { differenceCiede2000 } from 'culori';

/** Ghostscript's, where Debian puts it. Its licence keeps it out of the package. */
export const SWOP_PROFILE = '/usr/share/color/icc/ghostscript/default_cmyk.icc';

/** Relative colorimetric. A proof on a screen stretches the press's darkest to black; a meter on the sheet does not. */
const JUDGES = { proof: ['-t1', '-b'], sheet: ['-t1'] } as const;
type Judge = keyof typeof JUDGES;

/** Inks are 0 to 100, and RGB 0 to 255. */
export function convert(
  from: string,
  to: string,
  colours: readonly (readonly number[])[],
  judge: Judge = 'proof',
): number[][] {
  const input = colours.map((colour) => colour.join(' ')).join('\n');
  const options = ['-n', ...JUDGES[judge], `-i${from}`, `-o${to}`];
  const { stdout, error } = spawnSync('transicc', options, { input, encoding: 'utf8', maxBuffer: 1 << 28 });
  if (error) throw new Error(`This needs transicc, from liblcms2-utils: ${error.message}`);
  return stdout
    .trim()
    .split('\n')
    .map((line) => line.trim().split(' ').map(Number));
}

export function rgbOf(hex: string): number[] {
  return [...Buffer.from(hex.slice(1), 'hex')];
}

const ciede2000 = differenceCiede2000();

/** In dE2000, between two colours in Lab. */
export function difference(...pair: [readonly number[], readonly number[]]): number {
  const [first, second] = pair.map(([l = 0, a = 0, b = 0]) => ({ mode: 'lab', l, a, b }) as const);
  return ciede2000(first!, second!);
}

/** How far each colour's inks print from it on a SWOP press. */
export function misses(inked: readonly (readonly [hex: string, inks: readonly number[]])[], judge?: Judge): number[] {
  const [colours, inks] = [inked.map(([hex]) => rgbOf(hex)), inked.map(([, inks]) => inks)];
  const printed = convert(SWOP_PROFILE, '*Lab', inks, judge);
  return convert('*sRGB', '*Lab', colours).map((lab, index) => difference(lab, printed[index]!));
}
