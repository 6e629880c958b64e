// Remakes the inks of the bundled colours: for each, the whole percentages that print nearest under a SWOP profile.
// Usage: npx tsx scripts/make-inks.ts [PROFILE]
import { writeFileSync } from 'node:fs';
import { bundledPath } from '../src/core/paths.js';
import { parseColour } from '../src/layout/colour.js';
import { isGrey } from '../src/print/colour/inks.js';
import { VENDORS } from '../src/print/vendors.js';
import { best, range } from '../src/rules/lists.js';
import { bundledColours } from '../test/support/bundled-colours.js';
import { convert, difference, rgbOf, SWOP_PROFILE } from '../test/support/swop.js';

const profile = process.argv[2] ?? SWOP_PROFILE;
/** A little under the shop's, since a rasteriser rounds. */
const INK_LIMIT = VENDORS.drivethru.inkLimit - 2;
/** In dE2000 for each per cent: of two mixes that look alike, the lighter load is the steadier on a press. */
const COST_OF_INK = 0.003;
/** In dE2000. A dark colour cannot be exact both in a proof and on the sheet, and within this the two share the miss. */
const MOST_IN_PROOF = 2;
const STEPS = [16, 8, 4, 2, 1].flatMap((step) => Array<number>(6).fill(step));
/** Each plate up, down or as it is. */
const MOVES = range(81).map((move) => [1, 3, 9, 27].map((place) => (Math.floor(move / place) % 3) - 1));

const total = (inks: readonly number[]): number => inks.reduce((sum, ink) => sum + ink);
const colours = await bundledColours();
const wanted = convert('*sRGB', '*Lab', colours.map(rgbOf));

let found = convert('*sRGB', profile, colours.map(rgbOf)).map((inks, index) => {
  if (isGrey(parseColour(colours[index] as string))) return [0, 0, 0, 50];
  return inks.map((ink) => Math.floor(ink * Math.min(1, INK_LIMIT / total(inks))));
});
for (const step of STEPS) {
  const tried = found.flatMap((inks) =>
    MOVES.map((move) => inks.map((ink, plate) => Math.min(100, Math.max(0, ink + step * (move[plate] ?? 0))))),
  );
  const [proof, sheet] = [convert(profile, '*Lab', tried, 'proof'), convert(profile, '*Lab', tried, 'sheet')];
  found = wanted.map((lab, index) => {
    const worth = (at: number): number => {
      const inks = tried[at] as number[];
      if (total(inks) > INK_LIMIT) return -Infinity;
      const [inProof, onSheet] = [difference(lab, proof[at] ?? []), difference(lab, sheet[at] ?? [])];
      return -Math.max(inProof, onSheet) - 3 * Math.max(0, inProof - MOST_IN_PROOF) - COST_OF_INK * total(inks);
    };
    const own = range(MOVES.length).map((move) => index * MOVES.length + move);
    return tried[best(own, worth)] as number[];
  });
}

const rows = colours.map((hex, index) => `  '${hex}': [${found[index]?.join(', ')}],`);
writeFileSync(
  bundledPath('src', 'print', 'colour', 'swop-inks.ts'),
  `// Made by scripts/make-inks.ts. docs/printing-shops.md gives the method.
import type { Inks } from './inks.js';

/** The bundled colours and the default palette, with their tints, on a SWOP press. */
export const SWOP_INKS: Readonly<Record<string, Inks>> = {
${rows.join('\n')}
};
`,
);
